// Regroups a sweep's rows by measure, and says which variants clearly differ from the first.
import { grouped } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import { slotOf } from '../results/differences.js';
import { intervalOf } from '../results/played.js';
import type { Difference } from '../results/rows.js';
import type { Section } from '../results/study.js';
import type { Interval } from '../stats/intervals.js';
import { pValueOf } from '../stats/p-value.js';
import { holm, zFor } from '../stats/tails.js';
import { capitalised, percentDecimals, span } from './format.js';
import { MEASURES, type MeasureName } from './measures.js';

export const MOST_ENTRANTS = 6;

/** A swept key without `rules.`, which would fill half of every line. */
export const shortKey = (key: string): string => key.replace(/^rules\./, '');

/** Such as `players=2 safe=stars`. */
export function variantName({ swept }: Variant): string {
  if ('change' in swept) return swept.change === 'none' ? 'no change' : `${swept.change}`;
  return Object.entries(swept)
    .map(([key, value]) => `${shortKey(key)}=${value}`)
    .join(' ');
}

/** The one name of several labels, if they differ in nothing but their parameters. */
export function sharedLabel(labels: readonly string[]): string | undefined {
  const bare = labels.map((label) => label.replace(/:[\w-]+=.*/s, ''));
  return [labels, bare].find((names) => new Set(names).size === 1)?.[0];
}

/** One measure in one variant. */
export interface Point {
  readonly variant: Variant;
  readonly estimate: Interval;
  /** From the first variant, which has none. */
  readonly difference?: Interval;
  /** Of the difference, before any correction. */
  readonly pValue: number;
  readonly confidence: number;
  /** With luck taken out: the value with it left in, and the plain games that it was worth. */
  readonly raw?: { readonly value: number; readonly worth: number };
}

/** One measure in every variant that has it. */
export interface Series {
  readonly measure: MeasureName;
  /** Unique in its sweep, in kebab case. */
  readonly name: string;
  readonly title: string;
  /** Whose measure it is, if it is an entrant's. */
  readonly owner?: string;
  readonly points: readonly Point[];
  /** Its values and its differences as text, with decimals that suit all its intervals. */
  value(value: number): string;
  difference(difference: number): string;
}

type OwnedPoint = Point & Pick<Difference, 'strategy'>;

function differenceIn({ difference, difference_low, difference_high }: Difference): Interval | undefined {
  return difference === null
    ? undefined
    : { value: difference, low: Number(difference_low), high: Number(difference_high) };
}

function pointsOf(sections: readonly Section[], measure: MeasureName, slot?: string): OwnedPoint[] {
  return sections.flatMap(({ variant, differences, confidence }) => {
    const label = slot === undefined ? null : variant.entrants.find((_, at) => slotOf(variant, at) === slot)?.label;
    return differences
      .filter((row) => row.measure === measure && row.strategy === label)
      .map((row) => {
        const [estimate, difference] = [intervalOf(row.value, row), differenceIn(row)];
        const pValue = difference ? pValueOf(difference, zFor(confidence)) : 1;
        const raw = row.raw_value == null ? undefined : { value: row.raw_value, worth: Number(row.effective_games) };
        return { variant, strategy: row.strategy, estimate, difference, pValue, confidence, raw };
      });
  });
}

/** Which of these differences stand after Holm's correction for their number. */
export function areClear(points: readonly Point[]): boolean[] {
  return holm(points.map(({ pValue }) => pValue)).map((pValue, index) => pValue < 1 - points[index].confidence);
}

/** For an entrant's measure, `slot` says whose it is in each variant, as the differences were taken. */
function seriesOf(sections: readonly Section[], measure: MeasureName, name: string, slot?: string): Series {
  const points = pointsOf(sections, measure, slot);
  const owner = slot && (sharedLabel(points.map(({ strategy }) => String(strategy))) ?? capitalised(slot));
  const { title, rate, value, difference } = MEASURES[measure];
  const decimals = rate ? percentDecimals(points.map(({ estimate }) => estimate)) : 2;
  return {
    measure,
    name: name.replaceAll('_', '-'),
    title: owner === undefined ? capitalised(title) : `${owner}: ${title}`,
    owner,
    points,
    value: (figure) => value(figure, decimals),
    difference: (by) => difference(by, decimals),
  };
}

/** The entrants whose rates are worth showing. Of two at one table, the second only mirrors the first. */
export function slotsOf(sections: readonly Section[]): string[] {
  const slots = sections.flatMap(({ variant }) => {
    if (variant.command === 'advantage') return [];
    const all = variant.entrants.map((_, at) => slotOf(variant, at));
    return variant.command === 'compare' && all.length === 2 ? all.slice(0, 1) : all;
  });
  return [...new Set(slots)];
}

export function sweepSeries(sections: readonly Section[]): Series[] {
  // Among different numbers of players, only the edge over a fair share compares.
  const mixed = new Set(sections.map(({ variant }) => variant.setup.players)).size > 1;
  const skills: MeasureName[] = [...(mixed ? ['skill_edge' as const] : []), 'win_rate', 'mean_place', 'last_place'];
  const own = slotsOf(sections)
    .slice(0, MOST_ENTRANTS)
    .flatMap((slot, index) => skills.map((skill) => seriesOf(sections, skill, `${skill}-${index + 1}`, slot)));
  const shared = (Object.keys(MEASURES) as MeasureName[]).map((measure) => seriesOf(sections, measure, measure));
  return [...own, ...shared].filter(({ points }) => points.length > 0);
}

/** The headings of a series' table, after those that name a variant. */
export function seriesHeadings({ measure, points }: Series, level: string): string[] {
  const raw = points.some((point) => point.raw) ? ['raw value', 'worth, games'] : [];
  return ['value', level, `less the first${MEASURES[measure].rate ? ', points' : ''}`, level, ...raw];
}

export function seriesCells(series: Series, { estimate, difference, raw }: Point): string[] {
  return [
    series.value(estimate.value),
    span(estimate, series.value),
    ...(difference ? [series.difference(difference.value), span(difference, series.difference)] : ['', '']),
    ...(raw ? [series.value(raw.value), grouped(raw.worth)] : []),
  ];
}
