// Derives every figure of a run from its totals.

import { atOnce, mapInSteps, type Steps } from '../base/steps.js';
import type { Plan, Variant } from '../plan/plan.js';
import { repeatCommands } from '../plan/repeat.js';
import { learnersIn } from '../play/matchup.js';
import type { Counts } from '../play/tally.js';
import { isPartial, type RunState } from '../run/state.js';
import { lengthsOf } from '../stats/measures.js';
import { sumOf } from '../stats/sample.js';
import { zFor } from '../stats/tails.js';
import { contextOf } from './context.js';
import { differenceRows, type Headline, headlinesOf } from './differences.js';
import {
  matchupEstimates,
  ratingEstimates,
  seatEstimates,
  standingEstimates,
  strategySeatEstimates,
  verdictEstimates,
} from './estimates.js';
import { learningRows } from './learning.js';
import { placeRows } from './places.js';
import { type Played, playedIn } from './played.js';
import { disqualifiedRows, rankingRows } from './ranking.js';
import type { Cell, Results, RowContext, Rows } from './rows.js';
import { lengthRows, summaryRow } from './summary.js';
import { correctFairness, fairnessRows, stopRows } from './tests.js';
import { cycleRows } from './verdicts.js';

/** The tables that can have millions of rows. They are worked out as they are read, and never held. */
type Long = 'lengths' | 'strategySeats';
type Streamed = { readonly [Name in Long]: Iterable<Rows[Name][number]> };

/** The tables of one variant. They are empty if none of its games has been played. */
export interface Section extends Omit<Rows, Long>, Streamed {
  readonly variant: Variant;
  /** How many of its matchups have ended. */
  readonly ended: number;
  /** The level of its intervals. */
  readonly confidence: number;
  /** The columns that start its rows. */
  readonly context: Record<string, Cell>;
  /** How many games had each length, over all its matchups. */
  readonly gamesByCasts: Counts;
  /** The mean seconds that each entrant took over a choice, by label, if it made any. */
  readonly secondsPerChoice: ReadonlyMap<string, number>;
}

export interface Study {
  readonly plan: Plan;
  readonly partial: boolean;
  readonly lostGames?: RunState['lostGames'];
  /** The words of each command that it takes to give these figures again. */
  readonly repeat: readonly (readonly string[])[];
  /** The sections of each experiment: one, or one for each variant of a sweep. */
  readonly experiments: readonly (readonly Section[])[];
}

function secondsPerChoice(variant: Variant, matchups: readonly Played[]): Map<string, number> {
  const means = variant.entrants.flatMap(({ label }) => {
    const timings = matchups.flatMap((played) => played.timings[played.labels.indexOf(label)] ?? []);
    const choices = sumOf(timings, (timing) => timing.choices);
    return choices > 0 ? [[label, sumOf(timings, (timing) => timing.seconds) / choices] as const] : [];
  });
  return new Map(means);
}

function streamed<Row>(played: readonly Played[], rows: (matchup: Played) => Row[]): Iterable<Row> {
  return {
    *[Symbol.iterator]() {
      for (const matchup of played) yield* rows(matchup);
    },
  };
}

function* sectionOf(
  state: RunState,
  variant: Variant,
  confidence: number,
  context: Section['context'],
): Steps<Section> {
  const z = zFor(confidence);
  const played = (yield* mapInSteps(variant.matchups, (one) =>
    playedIn(state, { ...variant, matchups: [one] }),
  )).flat();
  const matchups = (yield* mapInSteps(played, (matchup) => matchupEstimates(matchup, z))).flat();
  const seats = (yield* mapInSteps(played, (matchup) => seatEstimates(matchup, z))).flat();
  const gamesByCasts: Counts = {};
  const summary = yield* mapInSteps(played, (matchup) => {
    for (const [length, games] of lengthsOf(matchup.tally.casts))
      gamesByCasts[length] = (gamesByCasts[length] ?? 0) + games;
    return summaryRow(variant, matchup, z);
  });
  // A test assumes that a strategy plays every game alike.
  const steady = learnersIn(variant).length > 0 ? [] : played;
  const verdicts = verdictEstimates(steady, confidence);
  yield;
  const { command } = variant;
  const standings = standingEstimates(played, z);
  const ratings = command === 'tournament' ? ratingEstimates(steady, z) : [];
  return {
    variant,
    ended: played.filter(({ ended }) => ended).length,
    confidence,
    context,
    secondsPerChoice: secondsPerChoice(variant, played),
    standings,
    matchups,
    seats,
    strategySeats: streamed(played, (matchup) => strategySeatEstimates(matchup, z)),
    summary,
    gamesByCasts,
    verdicts,
    ratings,
    ranking: rankingRows(variant, { standings, matchups, confidence, ratings }),
    cycles: cycleRows(variant, verdicts),
    fairness: command === 'advantage' ? steady.flatMap((matchup) => fairnessRows(variant, matchup, seats)) : [],
    stops: played.flatMap((matchup) => stopRows(variant, matchup)),
    differences: [],
    places: variant.playOn ? placeRows(played, z) : [],
    learning: played.flatMap((matchup) => learningRows(variant, matchup, z)),
    lengths: streamed(played, lengthRows),
  };
}

/** `confidence` overrides the plan's. */
export function studyOf(state: RunState, confidence?: number): Study {
  return atOnce(studyInSteps(state, confidence));
}

export function* studyInSteps(state: RunState, confidence?: number): Steps<Study> {
  const context = contextOf(state.plan);
  const experiments = new Map<string, Section[]>(state.plan.variants.map(({ experiment }) => [experiment, []]));
  for (const variant of state.plan.variants) {
    experiments
      .get(variant.experiment)
      ?.push(yield* sectionOf(state, variant, confidence ?? variant.confidence, context(variant)));
  }
  for (const sections of [...experiments.values()].filter((sweep) => sweep.length > 1)) {
    const headlines: Headline[][] = sections.map((section) => headlinesOf(section.variant, section));
    for (const [index, section] of sections.entries())
      section.differences = differenceRows(headlines[index], headlines[0]);
  }
  correctFairness([...experiments.values()].flat());
  const { plan, lostGames } = state;
  const repeat = repeatCommands(plan, confidence);
  return { plan, lostGames, repeat, partial: isPartial(state), experiments: [...experiments.values()] };
}

/** One table of a whole run. Every row has every column, null where it does not apply. */
export function* rowsOf<Name extends keyof Rows>(study: Study, name: Name): Generator<RowContext & Rows[Name][number]> {
  const sections = study.experiments.flat();
  const columns = sections.flatMap((section) => {
    const [first = {}] = section[name];
    return [...Object.keys(section.context), ...Object.keys(first)];
  });
  const blank = Object.fromEntries([...new Set(columns), 'confidence', 'partial'].map((column) => [column, null]));
  const { partial } = study;
  for (const { context, confidence, [name]: rows } of sections) {
    for (const row of rows as Iterable<Rows[Name][number]>) {
      yield Object.assign({ ...blank }, context, row, { confidence, partial }) as RowContext & typeof row;
    }
  }
}

/** The tables of `Results`, in the order that `--json` prints them. */
export const RESULT_TABLES = [
  'standings',
  'matchups',
  'seats',
  'strategySeats',
  'summary',
  'verdicts',
  'ratings',
  'cycles',
  'fairness',
  'stops',
  'differences',
  'places',
  'learning',
  'ranking',
] as const satisfies (keyof Results)[];

/** The results, with each table's rows as `collect` makes them: a list, or left to be read one by one. */
export function resultsAs(study: Study, collect: (rows: Iterable<object>) => Iterable<object>): object {
  const tables = RESULT_TABLES.map((name): [string, unknown] => [name, collect(rowsOf(study, name))]);
  const [variant] = study.plan.variants;
  if (variant.onFault === 'disqualify') tables.push(['disqualified', disqualifiedRows(variant)]);
  return { seed: study.plan.seed, partial: study.partial, ...Object.fromEntries(tables) };
}

export function resultsOf(study: Study): Results {
  return resultsAs(study, (rows) => [...rows]) as Results;
}
