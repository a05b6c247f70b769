// Regroups a sweep's rows by measure.
import { SWEEP_MEASURES } from '../output/sweep.js';
import type { Variant } from '../plan/plan.js';
import type { Difference } from '../results/rows.js';
import type { Section } from '../results/study.js';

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
}

function seriesOf(sections: readonly Section[], measure: Series['measure'], entrant?: number): Series {
  const points = sections.flatMap(({ variant, differences }) => {
    const label = entrant === undefined ? null : variant.entrants[entrant]?.label;
    return differences
      .filter((row) => row.measure === measure && row.strategy === label)
      .map((row) => ({ variant, row }));
  });
  const name = measure.replaceAll('_', '-');
  if (entrant === undefined) return { measure, name, points };
  const [label, ...others] = new Set(points.map(({ row }) => String(row.strategy)));
  return {
    measure,
    name: `${name}-${entrant + 1}`,
    owner: others.length > 0 ? `entrant ${entrant + 1}` : label,
    points,
  };
}

export function entrantCount(sections: readonly Section[]): number {
  return sections.reduce((most, { variant }) => Math.max(most, variant.entrants.length), 0);
}

export function sweepSeries(sections: readonly Section[]): Series[] {
  // Among different numbers of players, only the edge over a fair share compares.
  const mixed = new Set(sections.map(({ variant }) => variant.setup.players)).size > 1;
  const skills: Series['measure'][] = mixed ? ['skill_edge', 'win_rate'] : ['win_rate'];
  // Of two entrants, the second only mirrors the first.
  const count = entrantCount(sections);
  const entrants = Array.from({ length: count > 2 ? Math.min(count, MOST_ENTRANTS) : 1 }, (_, index) => index);
  const shared = (Object.keys(SWEEP_MEASURES) as Series['measure'][]).map((measure) => seriesOf(sections, measure));
  return [
    ...entrants.flatMap((entrant) => skills.map((skill) => seriesOf(sections, skill, entrant))),
    ...shared,
  ].filter(({ points }) => points.length > 0);
}
