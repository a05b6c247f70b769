// What a study of several experiments comes to, in a sentence or two, and the figures that show it.
import { counted, listed } from '../base/text.js';
import type { Section } from '../results/study.js';
import { differenceOf } from '../stats/intervals.js';
import { pValueOf } from '../stats/p-value.js';
import { zFor } from '../stats/tails.js';
import type { Changes, Row } from './changes.js';
import { capitalised, type Estimate, estimateIn, levelOf, percent, points, withMargin } from './format.js';
import { luckNote } from './luck.js';
import { MEASURES, type MeasureName } from './measures.js';
import { playedBy, SWEPT_STRATEGY } from './sweep-findings.js';
import { type Experiment, variantName, variesAt } from './sweep-series.js';
import { columnsOver, type Table } from './tables/table.js';

const MOST_NAMED = 4;
const MOST_ORDERED = 8;

type Measure = Extract<MeasureName, 'first_mover_edge' | 'win_rate' | 'mean_place'>;

/** A measure's value for one entrant, variant or experiment. */
interface Value extends Estimate {
  readonly name: string;
}

/** The values of one experiment. */
interface Field extends Experiment {
  readonly name: string;
  readonly values: readonly Value[];
}

export interface Answer {
  readonly text: string;
  /** Its chart, unless that is the table of changes. */
  readonly values?: { readonly measure: Measure; readonly table: Table; readonly fairShare?: number };
}

const someAmong = (parts: readonly string[], rest: number): string =>
  listed(rest > 0 ? [...parts, `${counted(rest, 'more experiment')} below`] : parts, 'and');

const gameIn = (baseline: Row): string => baseline.name.split(/, \d players/)[0];

/** How many changes move each measure, and which moves it most. */
function changesAnswer({ measures, groups }: Changes): string {
  const all = groups.flatMap(({ baseline, changes }) =>
    [...changes.values()].map((row) => ({
      ...row,
      where: groups.length > 1 ? ` in ${gameIn(baseline)}` : '',
    })),
  );
  const effects = measures.slice(0, MOST_NAMED).map(({ measure, title, meaning }) => {
    const clear = all.flatMap(({ name, where, cells }) => {
      const cell = cells.get(meaning);
      return cell?.clear ? [{ ...cell, name: name + where }] : [];
    });
    const [largest] = clear.sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
    const what = /^(skill|strength)$/.test(title) ? title : `the ${title}`;
    const most = largest && `${largest.name} on ${what} (${withMargin(largest)[0]} ${MEASURES[measure].counts})`;
    return { what, count: clear.length, most };
  });
  const counts = effects.map(({ what, count }, at) => {
    const verb = at > 0 ? '' : ` clearly ${count > 1 ? 'move' : 'moves'}`;
    return `${count || 'none'}${verb} ${what}`;
  });
  const largest = effects.flatMap(({ most }) => most ?? []);
  const second =
    largest.length > 0
      ? ` The largest ${largest.length > 1 ? 'effects are those' : 'effect is that'} of ${listed(largest, 'and')}.`
      : '';
  const to = groups.length === 1 ? ` to ${gameIn(groups[0].baseline)}` : '';
  return `Of ${counted(all.length, 'change')}${to}, ${listed(counts, 'and')}.${second}`;
}

function valuesOf({ sections, series }: Experiment, measure: Measure): Value[] {
  if (sections.length > 1) {
    const points = series.find((it) => it.measure === measure)?.points ?? [];
    return points.map(({ variant, estimate }) => ({
      ...estimate,
      name: variantName(variant).replace(/^strategy=/, ''),
    }));
  }
  const [{ variant, standings, places, seats }] = sections;
  if (measure === 'first_mover_edge')
    return seats
      .slice(0, 1)
      .flatMap((row) =>
        row.edge === null ? [] : { ...estimateIn(row, 'edge', 'points'), name: variant.entrants[0].label },
      );
  if (measure === 'mean_place')
    return places
      .filter(({ place }) => place === 1)
      .map((row) => ({ ...estimateIn(row, measure, 'plain'), name: row.strategy }));
  return standings.map((row) => ({ ...estimateIn(row, measure, 'percent'), name: row.strategy }));
}

function edgesAnswer(fields: readonly Field[]): string {
  const parts = fields.slice(0, MOST_NAMED).map(({ name, values }, at) => {
    const sorted = values.toSorted((a, b) => a.value - b.value);
    const ends = [sorted[0], sorted[sorted.length - 1]].map(({ value }) => points(value));
    return `${values.length > 1 ? ends.join(' to ') : withMargin(values[0]).join(' ')}${at === 0 ? ' points' : ''} in ${name}`;
  });
  const ranges = fields.some(({ values }) => values.length > 1) ? ' Each range runs over its variants.' : '';
  return `Over a fair share, moving first is worth ${someAmong(parts, fields.length - parts.length)}.${ranges}`;
}

function ranked(values: readonly Value[], measure: Measure): Value[] {
  return values.toSorted((a, b) => (measure === 'mean_place' ? a.value - b.value : b.value - a.value));
}

/** The order of the entrants, if it is short and every experiment has the same. */
function orderSentence(fields: readonly Field[], measure: Measure): string | undefined {
  const orders = fields.map(({ values }) => ranked(values, measure).map(({ name }) => name));
  const [order] = orders;
  const shared = orders.every((other) => other.join() === order.join());
  if (!shared || order.length < 3 || order.length > MOST_ORDERED) return undefined;
  return ` In each, the order is ${order.join(', ')}.`;
}

/** The best value, and those that the run cannot tell from it. */
function leadersOf({ sections, values }: Field, measure: Measure): Value[] {
  const [best, ...others] = ranked(values, measure);
  const [{ confidence, verdicts }] = sections;
  const pairs = (values.length * others.length) / 2;
  const beats = (other: Value): boolean =>
    sections.length === 1 && measure === 'win_rate'
      ? verdicts.some((row) => row.verdict === 'stronger' && row.strategy === best.name && row.opponent === other.name)
      : pairs * pValueOf(differenceOf(best, other), zFor(confidence)) < 1 - confidence;
  return [best, ...others.filter((other) => !beats(other))];
}

function leadersAnswer(fields: readonly Field[], measure: Measure, fairShare?: number): string {
  const leaders = fields.slice(0, MOST_NAMED).map((field) => leadersOf(field, measure));
  const parts = leaders.map(([best, ...close], at) => {
    const who = best.name === leaders[at - 1]?.[0].name ? '' : `${best.name}'s `;
    const tied = close.length > 2 ? counted(close.length, 'other') : listed(close.map(({ name }) => name));
    return `${who}in ${fields[at].name} (${withMargin(best).join(' ')}${tied && `, not clearly ahead of ${tied}`})`;
  });
  const [whose, ...others] = new Set(fields.map(({ sections }) => playedBy(sections)));
  const against = others.length === 0 && whose.startsWith(SWEPT_STRATEGY) ? whose.slice(SWEPT_STRATEGY.length) : '';
  const fair = fairShare === undefined ? '' : ` A fair share is ${percent(fairShare, 1)}.`;
  return `The best ${MEASURES[measure].title}${against} is ${someAmong(parts, fields.length - parts.length)}.${orderSentence(fields, measure) ?? fair}`;
}

function valuesTable(fields: readonly Field[], measure: Measure, sections: readonly Section[]): Table {
  const { names, estimates } = columnsOver(fields.flatMap((field) => field.values.map((value) => ({ field, value }))));
  const columns = [
    names('who plays', ({ value }) => value.name),
    names('experiment', ({ field }) => field.name),
    estimates('value', ({ value }) => value),
  ];
  const title = `${capitalised(MEASURES[measure].title)}, by experiment`;
  return { name: 'answer', title, columns, level: levelOf(sections), note: luckNote(sections)[0] };
}

/** A study that changes the game asks what each change does. Any other asks who wins, or what moving first is worth. */
export function answerOf(experiments: readonly Experiment[], changes: Changes): Answer | undefined {
  const samePlayers = ({ sections }: Experiment): boolean =>
    sections.length > 1 && !sections[0].variant.entrants.some((_, at) => variesAt(sections, at));
  if (experiments.some(samePlayers) && changes.measures.length > 0) return { text: changesAnswer(changes) };
  const contests = experiments.filter(({ sections }) => sections[0].variant.command !== 'advantage');
  const playedOn = contests.every(({ sections }) => sections[0].variant.playOn);
  const measure = contests.length === 0 ? 'first_mover_edge' : playedOn ? 'mean_place' : 'win_rate';
  const fields = (contests.length > 0 ? contests : experiments)
    .map((it): Field => ({ ...it, name: it.sections[0].variant.experiment, values: valuesOf(it, measure) }))
    .filter(({ values }) => values.length > 0);
  if (fields.length === 0) return undefined;
  const sections = fields.flatMap((field) => field.sections);
  const [players, ...others] = new Set(sections.map(({ variant }) => variant.setup.players));
  const fairShare = measure === 'win_rate' && others.length === 0 ? 1 / players : undefined;
  const text = contests.length > 0 ? leadersAnswer(fields, measure, fairShare) : edgesAnswer(fields);
  return { text, values: { measure, table: valuesTable(fields, measure, sections), fairShare } };
}
