// Luck-adjusted intervals and stopping rules, on real games whose true values are known exactly.
// A game with its luck takes a millisecond, so each question is played once, and runs are drawn from its batches.
import { keyOf } from '#internal/base/key.js';
import { Stream } from '#internal/base/stream.js';
import { type Command, matchupOf, type Plan } from '#internal/plan/plan.js';
import { commandRequest, planOf } from '#internal/plan/request.js';
import { gamesPerDeal, type Seating } from '#internal/play/matchup.js';
import { addTally, type Tally } from '#internal/play/tally.js';
import type { Bounds } from '#internal/results/rows.js';
import { type Section, studyOf } from '#internal/results/study.js';
import { withLocal } from '#internal/run/local.js';
import { newRun, type RunState } from '#internal/run/state.js';
import { type Stop, type StopRule, stopAt } from '#internal/stats/stopping.js';

export interface LuckQuestion {
  readonly name: string;
  readonly command: Command;
  readonly options: object;
  readonly truth: number;
  /** A difference that takes some hundreds of deals to show. */
  readonly gap: number;
}

const firstMover = (name: string, strategy: string, pawns: number, truth: number, gap: number): LuckQuestion => ({
  name: `first mover, ${name}`,
  command: 'advantage',
  options: { strategy, players: 2, rules: { pawns } },
  truth,
  gap,
});

/** The truths are by value iteration over every position of two-player Ludo. */
export const LUCK_QUESTIONS: readonly LuckQuestion[] = [
  firstMover('one pawn', 'random', 1, 0.51812, 0.0012),
  firstMover('two pawns, `random`', 'random', 2, 0.512653, 0.025),
  firstMover('two pawns, `expectimax:depth=1`', 'expectimax:depth=1', 2, 0.510162, 0.0034),
  {
    name: '`greedy-capture` against `random`',
    command: 'compare',
    options: { strategies: ['greedy-capture', 'random'], rules: { pawns: 2 } },
    truth: 0.531166,
    gap: 0.011,
  },
  {
    name: '`expectimax:depth=1` against itself, moving first',
    command: 'compare',
    options: {
      strategies: ['expectimax:depth=1', 'expectimax:depth=1'],
      rules: { pawns: 2 },
      position: 'b,b/b,b 1',
      fixedSeats: true,
    },
    truth: 0.510162,
    gap: 0.0034,
  },
];

/** It divides every checkpoint up to 2,550 deals. */
const BATCH = 25;

/** The batches of one long run. */
export interface Pool {
  readonly question: LuckQuestion;
  readonly plan: Plan;
  readonly batches: readonly Tally[];
}

export function playPool(question: LuckQuestion, games: number, threads?: number): Promise<Pool> {
  const { command, name, options } = question;
  const request = commandRequest(command, { ...options, luckAdjust: true, seed: name, threads });
  return withLocal(request.options, async (local) => {
    const plan = await planOf(request, local.loadEntrant);
    const [variant] = plan.variants;
    const matchup = matchupOf(variant, variant.matchups[0]);
    const batches: Tally[] = [];
    let next = 0;
    const work = async (): Promise<void> => {
      while (next * BATCH * gamesPerDeal(matchup) < games) {
        const index = next++;
        batches[index] = (await local.play({ matchup, firstDeal: index * BATCH, deals: BATCH, record: 'none' })).tally;
      }
    };
    await Promise.all(Array.from({ length: local.window }, work));
    return { question, plan, batches };
  });
}

/** Runs of batches drawn at random, each until `ends` says so. */
function* draw(
  { plan, batches }: Pool,
  name: string,
  runs: number,
  ends: (tally: Tally) => boolean,
): Generator<RunState> {
  for (let run = 0; run < runs; run++) {
    const stream = new Stream().seed(keyOf(plan.seed, name), run, 0);
    const state = newRun(plan);
    const [{ tally }] = state.totals;
    do addTally(tally, batches[stream.below(batches.length)]);
    while (!ends(tally));
    yield state;
  }
}

function askedOf({ variant, seats, matchups }: Section): Bounds {
  return variant.command === 'advantage' ? seats[0] : matchups[0];
}

function shareCovering(states: Iterable<RunState>, runs: number, truth: number): number {
  let covered = 0;
  for (const state of states) {
    const { ci_low, ci_high } = askedOf(studyOf(state).experiments[0][0]);
    covered += Number(ci_low <= truth && truth <= ci_high);
  }
  return covered / runs;
}

const seatingOf = ({ plan }: Pool): Seating => plan.variants[0].matchups[0];

/** How often the 95% interval of so many games holds the truth. */
export function luckCoverage(pool: Pool, games: number, runs: number): number {
  const ends = ({ deals }: Tally): boolean => deals * gamesPerDeal(seatingOf(pool)) >= games;
  return shareCovering(draw(pool, `${games}`, runs, ends), runs, pool.question.truth);
}

const LAST_CHECKPOINT = 2550;

function stopOf(pool: Pool, tally: Tally, rule: StopRule): Stop | 'ceiling' | null {
  return stopAt(tally, seatingOf(pool), rule, 0.95) ?? (tally.deals >= LAST_CHECKPOINT ? 'ceiling' : null);
}

/** The same at a stop for precision. */
export function luckPrecisionCoverage(pool: Pool, precision: number, runs: number): number {
  const ends = (tally: Tally): boolean => stopOf(pool, tally, { precision }) !== null;
  return shareCovering(draw(pool, 'precision', runs, ends), runs, pool.question.truth);
}

/** How often an SPRT fails to accept the truth, set against a rate `gap` above it, or below if that is negative. */
export function luckSprtErrors(pool: Pool, gap: number, runs: number): number {
  const { truth } = pool.question;
  const rule = { sprt: { p0: truth + Math.min(0, gap), p1: truth + Math.max(0, gap), alpha: 0.05, beta: 0.05 } };
  let errors = 0;
  for (const { totals } of draw(pool, `sprt ${gap}`, runs, (tally) => stopOf(pool, tally, rule) !== null)) {
    errors += Number(stopOf(pool, totals[0].tally, rule) !== (gap > 0 ? 'accept-p0' : 'accept-p1'));
  }
  return errors / runs;
}
