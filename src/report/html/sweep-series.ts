// Regroups a sweep's rows by measure.

import type { Variant } from '../../plan/plan.js';
import { slotOf } from '../../results/differences.js';
import { intervalOf } from '../../results/played.js';
import type { Difference } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { percentDecimals } from '../format.js';
import { SWEEP_MEASURES } from '../sweep.js';
import { capitalised } from './markup.js';

export const MOST_ENTRANTS = 6;

/** A swept key without `rules.`, which would fill half of every line. */
export const shortKey = (key: string): string => key.replace(/^rules\./, '');

/** Such as `players=2 safe=stars`. */
export function shortName({ swept }: Variant): string {
  return Object.entries(swept)
    .map(([key, value]) => `${shortKey(key)}=${value}`)
    .join(' ');
}

export interface Point {
  readonly variant: Variant;
  readonly row: Difference;
}

/** One measure in every variant that has it. */
export interface Series {
  readonly measure: Difference['measure'];
  /** Unique in its sweep, in kebab case. */
  readonly name: string;
  /** Whose measure it is, if it is an entrant's. */
  readonly owner?: string;
  readonly points: readonly Point[];
  /** Its values and its differences as text, with decimals that suit all its intervals. */
  value(value: number): string;
  difference(difference: number | null): string;
}

/** For an entrant's measure, `slot` says whose it is in each variant, as the differences were taken. */
function seriesOf(sections: readonly Section[], measure: Series['measure'], name: string, slot?: string): Series {
  const points = sections.flatMap(({ variant, differences }) => {
    const label = slot === undefined ? null : variant.entrants.find((_, at) => slotOf(variant, at) === slot)?.label;
    return differences
      .filter((row) => row.measure === measure && row.strategy === label)
      .map((row) => ({ variant, row }));
  });
  const [label, ...others] = new Set(points.map(({ row }) => row.strategy ?? undefined));
  const { rate, value, difference } = SWEEP_MEASURES[measure];
  const decimals = rate ? percentDecimals(points.map(({ row }) => intervalOf(row.value, row))) : 2;
  return {
    measure,
    name: name.replaceAll('_', '-'),
    owner: others.length > 0 ? capitalised(String(slot)) : label,
    points,
    value: (figure) => value(figure, decimals),
    difference: (by) => difference(Number(by), decimals),
  };
}

/** The entrants whose rates are worth showing. Of two at one table, the second only mirrors the first. */
export function slotsOf(sections: readonly Section[]): string[] {
  const slots = sections.flatMap(({ variant }) => {
    const all = variant.entrants.map((_, at) => slotOf(variant, at));
    return variant.command === 'compare' && all.length === 2 ? all.slice(0, 1) : all;
  });
  return [...new Set(slots)];
}

export function sweepSeries(sections: readonly Section[]): Series[] {
  // Among different numbers of players, only the edge over a fair share compares.
  const mixed = new Set(sections.map(({ variant }) => variant.setup.players)).size > 1;
  const skills: Series['measure'][] = mixed ? ['skill_edge', 'win_rate'] : ['win_rate'];
  const own = slotsOf(sections)
    .slice(0, MOST_ENTRANTS)
    .flatMap((slot, index) => skills.map((skill) => seriesOf(sections, skill, `${skill}-${index + 1}`, slot)));
  const measures = Object.keys(SWEEP_MEASURES) as Series['measure'][];
  const shared = measures.map((measure) => seriesOf(sections, measure, measure));
  return [...own, ...shared].filter(({ points }) => points.length > 0);
}
