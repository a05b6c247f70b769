// Regroups a sweep's rows by measure, and says which variants clearly differ from the first.
import type { Variant } from '../plan/plan.js';
import { slotOf } from '../results/differences.js';
import type { Difference } from '../results/rows.js';
import type { Section, Study } from '../results/study.js';
import { pValueOf } from '../stats/p-value.js';
import { sumOf } from '../stats/sample.js';
import { holm, zFor } from '../stats/tails.js';
import { setupTitle } from './findings.js';
import { capitalised, type Estimate, estimateIn, percentDecimals } from './format.js';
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

export const fullName = (variant: Variant): string =>
  [variant.experiment, variantName(variant)].filter(Boolean).join(', ');

/** The one name of several labels, if they differ in nothing but their parameters. */
export function sharedLabel(labels: readonly string[]): string | undefined {
  const bare = labels.map((label) => label.replace(/:[\w-]+=.*/s, ''));
  return [labels, bare].find((names) => new Set(names).size === 1)?.[0];
}

/** One measure in one variant. */
export interface Point {
  readonly variant: Variant;
  readonly estimate: Estimate;
  /** From the first variant, which has none. */
  readonly difference?: Estimate;
  /** Of the difference, before any correction. */
  readonly pValue: number;
  readonly confidence: number;
  /** Whether the difference stands after Holm's correction for all those of its measure in the study. */
  clear: boolean;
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
  /** Whether it answers the sweep's question, and so is tested and put in words. */
  readonly main: boolean;
  readonly points: readonly Point[];
  /** Those that suit all its intervals. */
  readonly decimals: number;
}

/** The variants of an experiment and, if it is a sweep, its measures. */
export interface Experiment {
  readonly sections: readonly Section[];
  readonly series: readonly Series[];
}

function pointOf({ variant, confidence }: Section, row: Difference): Point {
  const { unit, change } = MEASURES[row.measure];
  const difference = row.difference === null ? undefined : estimateIn(row, 'difference', change);
  const pValue = difference ? pValueOf(difference, zFor(confidence)) : 1;
  const raw = row.raw_value == null ? undefined : { value: row.raw_value, worth: Number(row.effective_games) };
  return { variant, estimate: estimateIn(row, 'value', unit), difference, pValue, confidence, raw, clear: false };
}

/** For an entrant's measure, `slot` says whose it is in each variant, as the differences were taken. */
function seriesOf(sections: readonly Section[], measure: MeasureName, main: boolean, slot?: string): Series {
  const labelIn = (variant: Variant) => variant.entrants.find((_, at) => slotOf(variant, at) === slot)?.label;
  const points = sections.flatMap((section) =>
    section.differences
      .filter((row) => row.measure === measure && row.strategy === (slot ? labelIn(section.variant) : null))
      .map((row) => pointOf(section, row)),
  );
  const swept = slot === 'entrant 1' && 'strategy' in sections[0].variant.swept ? 'the swept strategy' : slot;
  const owner = swept && (sharedLabel(points.map(({ variant }) => `${labelIn(variant)}`)) ?? capitalised(swept));
  const { title, change } = MEASURES[measure];
  return {
    measure,
    name: measure.replaceAll('_', '-'),
    title: owner === undefined ? capitalised(title) : `${owner}: ${title}`,
    owner,
    main,
    points,
    decimals: change === 'points' ? percentDecimals(points.map(({ estimate }) => estimate)) : 2,
  };
}

/** Whether the entrant in a place of the list differs between variants. */
export function variesAt(sections: readonly Section[], at: number): boolean {
  const entrants = sections.map(({ variant }) => variant.entrants[at]);
  return new Set(entrants.map((entrant) => JSON.stringify([entrant?.label, entrant?.params]))).size > 1;
}

/** The entrant that a sweep is about: the one that it varies or, if none, the first unless another is clearly stronger. */
function subjectOf(sections: readonly Section[]): string {
  const [{ variant }] = sections;
  const varied = variant.entrants.findIndex((_, at) => variesAt(sections, at));
  const standings = sections.flatMap((section) => section.standings);
  const edges = variant.entrants.map(({ label }) =>
    sumOf(standings, (row) => (row.strategy === label ? row.win_rate - row.fair_share : 0)),
  );
  const strongest = edges.indexOf(Math.max(...edges));
  const [first, best] = [0, strongest].map((at) =>
    standings.filter((row) => row.strategy === variant.entrants[at].label),
  );
  const ahead = best.some((row, at) => row.ci_low > first[at]?.ci_high);
  return slotOf(variant, varied >= 0 ? varied : ahead ? strongest : 0);
}

/** The entrants whose rates are worth showing, the subject first. Of two at one table, the other only mirrors it. */
export function slotsOf(sections: readonly Section[]): string[] {
  const variants = sections.map(({ variant }) => variant).filter(({ command }) => command !== 'advantage');
  const others = variants
    .filter(({ command, entrants }) => command !== 'compare' || entrants.length > 2)
    .flatMap((variant) => variant.entrants.map((_, at) => slotOf(variant, at)));
  return variants.length === 0 ? [] : [...new Set([subjectOf(sections), ...others])];
}

/** Length and fairness are given once: from equal players if the study has them, or else from its first sweep. */
function measuresTheGame(sweeps: readonly (readonly Section[])[]): boolean[] {
  const even = sweeps.map(([{ variant }]) => variant.command === 'advantage');
  const played = sweeps.map(
    (sections) => new Set(sections.map(({ variant }) => JSON.stringify([setupTitle(variant), variant.swept]))),
  );
  const standsIn = (other: number, own: number): boolean =>
    (even[other] || other < own) && [...played[own]].every((variant) => played[other].has(variant));
  return sweeps.map((_, own) => even[own] || !sweeps.some((_, other) => standsIn(other, own)));
}

function sweepSeries(sections: readonly Section[], ofGame: boolean): Series[] {
  // Among different numbers of players, only the edge over a fair share compares.
  const mixed = new Set(sections.map(({ variant }) => variant.setup.players)).size > 1;
  const own = slotsOf(sections)
    .slice(0, MOST_ENTRANTS)
    .flatMap((slot, index) =>
      [
        seriesOf(sections, 'mean_place', true, slot),
        ...(mixed ? [seriesOf(sections, 'skill_edge', true, slot)] : []),
        seriesOf(sections, 'win_rate', !mixed, slot),
        seriesOf(sections, 'last_place', false, slot),
      ].map((series) => ({ ...series, name: `${series.name}-${index + 1}` })),
    );
  const shared = [
    ...(ofGame ? [seriesOf(sections, 'first_mover_edge', true)] : []),
    seriesOf(sections, 'mean_casts', ofGame),
    ...(['mean_turns', 'mean_captures', 'share_choice'] as const).map((measure) => seriesOf(sections, measure, false)),
  ];
  return [...own, ...shared].filter(({ points }) => points.length > 0);
}

/** What is clear is decided here once, so that an overview and its details agree. */
export function experimentsOf({ experiments }: Study): Experiment[] {
  const sweeps = experiments.filter((sections) => sections.length > 1);
  const ofGame = measuresTheGame(sweeps);
  const all = experiments.map((sections) => ({
    sections,
    series: sections.length > 1 ? sweepSeries(sections, ofGame[sweeps.indexOf(sections)]) : [],
  }));
  for (const measure of Object.keys(MEASURES)) {
    const tested = all
      .flatMap(({ series }) => series.filter((it) => it.main && it.measure === measure))
      .flatMap(({ points }) => points.filter(({ difference }) => difference));
    for (const [index, pValue] of holm(tested.map((point) => point.pValue)).entries())
      tested[index].clear = pValue < 1 - tested[index].confidence;
  }
  return all;
}
