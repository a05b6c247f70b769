// Takes the dice's luck out of a tally: a control variate with one fitted coefficient. docs/statistics.md has the method.

import { LUCK_UNIT, type LuckSums, type LuckTally } from '../play/judge/luck-tally.js';
import type { Patterns, Tally } from '../play/tally.js';
import { matrices } from './matrices.js';
import { type Outcome, outcomesOf, sumOf } from './sample.js';
import { chiSquaredTail, type Test } from './tails.js';

/** The outcomes of a matchup's deals, split in each way that a tally counts. */
export interface Outcomes {
  readonly wins: readonly Outcome[];
  readonly byOrder: readonly Outcome[];
  readonly bySeat: readonly Outcome[];
  entrantByOrder(entrant: number): readonly Outcome[];
  entrantBySeat(entrant: number): readonly Outcome[];
  /** The share of the luck that was taken out: 0 if these are the plain outcomes. */
  readonly coefficient: number;
  /** The games of prior noise that an interval for a place or a seat adds. */
  readonly prior: number;
}

/** Fewer deals are left as they are, since a fit would mistake chance for luck explained. */
const FEWEST_DEALS = 20;

/** The fit and Student's t for the spread widen an interval as would losing this many deals. */
const DEALS_SPENT = 5;

type Square = number[][];

/** One split of the deals' wins and luck: their means, and the sums of products of their deviations. */
interface Split {
  readonly wins: number[];
  readonly luck: number[];
  readonly winsWins: Square;
  readonly luckWins: Square;
  readonly luckLuck: Square;
}

function splitOf(patterns: Patterns, sums: LuckSums, deals: number): Split {
  const outcomes = outcomesOf(patterns);
  const luck = sums.luck.map(BigInt);
  const total = (measure: (wins: readonly number[]) => number): bigint =>
    BigInt(sumOf(outcomes, (outcome) => outcome.deals * measure(outcome.wins)));
  const wins = luck.map((_, i) => total((won) => won[i]));
  // In whole numbers, because the two terms nearly cancel.
  const centred = (a: bigint[], b: bigint[], unit: number, product: (i: number, j: number) => bigint): Square =>
    a.map((x, i) => b.map((y, j) => Number(product(i, j) * BigInt(deals) - x * y) / deals / unit));
  return {
    wins: wins.map((sum) => Number(sum) / deals),
    luck: luck.map((sum) => Number(sum) / deals / LUCK_UNIT),
    winsWins: centred(wins, wins, 1, (i, j) => total((won) => won[i] * won[j])),
    luckWins: centred(luck, wins, LUCK_UNIT, (i, j) => BigInt(sums.timesWins[i * luck.length + j])),
    luckLuck: centred(luck, luck, LUCK_UNIT ** 2, (i, j) => BigInt(sums.timesLuck[i * luck.length + j])),
  };
}

const trace = (square: Square): number => sumOf(square, (row, i) => row[i]);

/** Beyond twice its own best coefficient, an estimate would be noisier than a plain one. */
function mostThatHelps(splits: readonly Split[]): number {
  const limits = splits.flatMap(({ luckWins, luckLuck }) =>
    luckLuck.flatMap((row, i) => (row[i] > 0 ? [(2 * luckWins[i][i]) / row[i]] : [])),
  );
  return limits.length > 0 ? Math.min(...limits) : 0;
}

/**
 * A deal helps to fit the coefficient that adjusts it, which biases a rate by the order of 1 ÷ deals. That would
 * pile up over a tournament's matchups. This is what each entrant's mean gains if every deal is left out of its own fit.
 */
function leaveOneOut(skew: LuckTally['skew'], split: Split, coefficient: number, deals: number): number[] {
  const { wins, luck, luckLuck } = split;
  return luck.map((own, i) => {
    const third =
      Number(skew.timesWins[i]) / LUCK_UNIT ** 2 - (coefficient * Number(skew.timesLuck[i])) / LUCK_UNIT ** 3;
    const centre = sumOf(luck, (other, j) => (wins[j] - coefficient * other) * (luckLuck[i][j] + deals * own * other));
    return (third - centre) / (trace(luckLuck) + 1) / deals;
  });
}

/**
 * Imagined deals with these means and sums of products of deviations: a pair along each principal axis, and the
 * rest at the mean. Every estimate but the SPRT needs no more of its outcomes, and so serves both kinds of run.
 */
function outcomesWith(means: readonly number[], spreads: Square, deals: number): Outcome[] {
  const { EigenvalueDecomposition } = matrices();
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(spreads, { assumeSymmetric: true });
  const pairs = realEigenvalues.flatMap((spread, axis) =>
    [1, -1].map((side) => ({
      wins: means.map((mean, i) => mean + side * Math.sqrt(Math.max(0, spread) / 2) * eigenvectorMatrix.get(i, axis)),
      deals: 1,
    })),
  );
  return [...pairs, { wins: means, deals: deals - pairs.length }];
}

function adjusted(split: Split, coefficient: number, deals: number, shifts: readonly number[] = []): Outcome[] {
  const { wins, luck, winsWins, luckWins, luckLuck } = split;
  const left = (i: number, j: number): number =>
    winsWins[i][j] - coefficient * (luckWins[i][j] + luckWins[j][i]) + coefficient ** 2 * luckLuck[i][j];
  return outcomesWith(
    wins.map((won, i) => won - coefficient * luck[i] + (shifts[i] ?? 0)),
    wins.map((_, i) => wins.map((_, j) => (left(i, j) * deals) / (deals - DEALS_SPENT))),
    deals,
  );
}

/**
 * A game of prior stands for a surprise not yet seen, such as a rare blunder. Among equals it is as likely to help
 * a place as to hurt it, so there it fades: it would otherwise outweigh the little noise that is left.
 */
function priorAmongEquals({ wins, luck }: Split, coefficient: number, deals: number): number {
  const fair = 1 / wins.length;
  const tilt = Math.max(...wins.map((won, i) => Math.abs(won - coefficient * luck[i] - fair))) / (1 - fair);
  return Math.min(1, Math.max(tilt, FEWEST_DEALS / (FEWEST_DEALS + deals)) ** 2);
}

export function plainOutcomes(tally: Tally): Outcomes {
  return {
    wins: outcomesOf(tally.wins),
    get byOrder() {
      return outcomesOf(tally.byOrder);
    },
    get bySeat() {
      return outcomesOf(tally.bySeat);
    },
    entrantByOrder: (entrant) => outcomesOf(tally.entrantByOrder[entrant]),
    entrantBySeat: (entrant) => outcomesOf(tally.entrantBySeat[entrant]),
    coefficient: 0,
    prior: 1,
  };
}

/** What estimates are made from: the outcomes less their luck, if the tally has it. */
export function outcomesFor(tally: Tally): Outcomes {
  const { deals } = tally;
  if (deals < FEWEST_DEALS || tally.luck === undefined) return plainOutcomes(tally);
  // Read afresh each time, since a large run keeps its tallies packed.
  const luck = (): LuckTally => tally.luck as LuckTally;
  const [wins, byOrder, bySeat] = (['wins', 'byOrder', 'bySeat'] as const).map((kind) =>
    splitOf(tally[kind], luck()[kind], deals),
  );
  // The fit is to the entrants' wins. The places' fit counts for one win² of luck, and so decides where the
  // entrants have none: with a single entrant, or near-identical ones on shared dice.
  const ofPlaces = trace(byOrder.luckWins) / trace(byOrder.luckLuck) || 0;
  const fitted = (trace(wins.luckWins) + ofPlaces) / (trace(wins.luckLuck) + 1);
  const coefficient = Math.min(fitted, mostThatHelps([wins, byOrder, bySeat]));
  if (!(coefficient > 0)) return plainOutcomes(tally);

  const shifts = coefficient === fitted ? leaveOneOut(luck().skew, wins, coefficient, deals) : [];
  const ofEntrant = (kind: 'entrantByOrder' | 'entrantBySeat') => (entrant: number) => {
    const split = splitOf(tally[kind][entrant], luck()[kind][entrant], deals);
    // The entrant's shift is shared among the positions that it held, so that its rates still add up.
    const held = split.luckLuck.map((row, i) => Number(row[i] > 0));
    const share = (shifts[entrant] ?? 0) / Math.max(1, sumOf(held, Number));
    const shared = held.map((holds) => holds * share);
    return adjusted(split, coefficient, deals, shared);
  };
  // A game that goes unfinished is a surprise that hurts every place.
  const equals = tally.faults.length === 1 && luck().longGames === '0';
  return {
    // Entrants whose luck always cancels keep their whole numbers.
    wins: trace(wins.luckLuck) > 0 ? adjusted(wins, coefficient, deals, shifts) : outcomesOf(tally.wins),
    byOrder: adjusted(byOrder, coefficient, deals),
    bySeat: adjusted(bySeat, coefficient, deals),
    entrantByOrder: ofEntrant('entrantByOrder'),
    entrantBySeat: ofEntrant('entrantBySeat'),
    coefficient,
    prior: equals ? priorAmongEquals(byOrder, coefficient, deals) : 1,
  };
}

/** Wald's test that every position wins equally often, for outcomes whose spread is not that of plain wins. */
export function adjustedFairnessTest(outcomes: readonly Outcome[], prior: number): Test {
  const size = outcomes[0].wins.length;
  const deals = sumOf(outcomes, (outcome) => outcome.deals);
  const edges = outcomes.map(({ wins }) => wins.map((won) => won - sumOf(wins, Number) / size));
  const totals = edges[0].map((_, i) => sumOf(outcomes, (outcome, at) => outcome.deals * edges[at][i]));
  const product = (i: number, j: number): number =>
    sumOf(outcomes, (outcome, at) => outcome.deals * edges[at][i] * edges[at][j]) - (totals[i] * totals[j]) / deals;
  const degrees = size - 1;
  const { Matrix, solve } = matrices();
  const spreads = new Matrix(totals.map((_, i) => totals.map((_, j) => product(i, j))));
  const weights = solve(spreads.add(Matrix.eye(size, size, (prior * size) / degrees)), Matrix.columnVector(totals));
  const chiSquared = Math.max(0, Matrix.columnVector(totals).dot(weights));
  return { chiSquared, degrees, pValue: chiSquaredTail(chiSquared, degrees) };
}

/** For groups of games on shared dice, such as rollouts: their outcomes less one coefficient's worth of luck, if any. */
export function outcomesLessLuck(
  groups: readonly { readonly patterns: Patterns; readonly sums: LuckSums }[],
  deals: number,
): Outcome[][] | undefined {
  if (deals < FEWEST_DEALS) return undefined;
  const splits = groups.map(({ patterns, sums }) => splitOf(patterns, sums, deals));
  const coefficient =
    sumOf(splits, ({ luckWins }) => trace(luckWins)) / sumOf(splits, ({ luckLuck }) => trace(luckLuck));
  return coefficient > 0 ? splits.map((split) => adjusted(split, coefficient, deals)) : undefined;
}
