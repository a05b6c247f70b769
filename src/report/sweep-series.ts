// Regroups a sweep's rows by measure, and says which variants clearly differ from the first.
import { grouped } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import { slotOf } from '../results/differences.js';
import { intervalOf } from '../results/played.js';
import type { Difference } from '../results/rows.js';
import type { Section, Study } from '../results/study.js';
import type { Interval } from '../stats/intervals.js';
import { pValueOf } from '../stats/p-value.js';
import { sumOf } from '../stats/sample.js';
import { holm, zFor } from '../stats/tails.js';
import { setupTitle } from './findings.js';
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
  /** Its values and its differences as text, with decimals that suit all its intervals. */
  value(value: number): string;
  difference(difference: number): string;
}

/** The variants of an experiment and, if it is a sweep, its measures. */
export interface Experiment {
  readonly sections: readonly Section[];
  readonly series: readonly Series[];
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
        return { variant, strategy: row.strategy, estimate, difference, pValue, confidence, raw, clear: false };
      });
  });
}

/** For an entrant's measure, `slot` says whose it is in each variant, as the differences were taken. */
function seriesOf(
  sections: readonly Section[],
  measure: MeasureName,
  main: boolean,
  name: string,
  slot?: string,
): Series {
  const points = pointsOf(sections, measure, slot);
  const owner = slot && (sharedLabel(points.map(({ strategy }) => String(strategy))) ?? capitalised(slot));
  const { title, rate, value, difference } = MEASURES[measure];
  const decimals = rate ? percentDecimals(points.map(({ estimate }) => estimate)) : 2;
  return {
    measure,
    name: name.replaceAll('_', '-'),
    title: owner === undefined ? capitalised(title) : `${owner}: ${title}`,
    owner,
    main,
    points,
    value: (figure) => value(figure, decimals),
    difference: (by) => difference(by, decimals),
  };
}

/** Whether the entrant in a place of the list differs between variants. */
export function variesAt(sections: readonly Section[], at: number): boolean {
  const entrants = sections.map(({ variant }) => variant.entrants[at]);
  return new Set(entrants.map((entrant) => JSON.stringify([entrant?.label, entrant?.params]))).size > 1;
}

/** The entrant that a sweep is about: the one that it varies or, if all stay the same, the strongest. */
function subjectOf(sections: readonly Section[]): string {
  const [{ variant }] = sections;
  const varied = variant.entrants.findIndex((_, at) => variesAt(sections, at));
  const standings = sections.flatMap((section) => section.standings);
  const edges = variant.entrants.map(({ label }) =>
    sumOf(standings, (row) => (row.strategy === label ? row.win_rate - row.fair_share : 0)),
  );
  return slotOf(variant, varied >= 0 ? varied : edges.indexOf(Math.max(...edges)));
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
    .flatMap((slot, index) => {
      const of = (measure: MeasureName, main: boolean): Series =>
        seriesOf(sections, measure, main, `${measure}-${index + 1}`, slot);
      const edge = mixed ? [of('skill_edge', true)] : [];
      return [...edge, of('win_rate', !mixed), of('mean_place', true), of('last_place', false)];
    });
  const of = (measure: MeasureName, main = false): Series => seriesOf(sections, measure, main, measure);
  const edge = ofGame ? [of('first_mover_edge', true)] : [];
  const shared = [...edge, of('mean_casts', ofGame), of('mean_turns'), of('mean_captures'), of('share_choice')];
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
