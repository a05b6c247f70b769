// One joint fit of strengths: Bradley and Terry's (1952) model, in Luce's form for one winner among several.
import type { Matrix } from 'ml-matrix';
import type { Interval } from './intervals.js';
import { matrices } from './matrices.js';
import { type Outcome, sumOf } from './sample.js';

/** A matchup's outcomes, with the index in the whole field of each of its entrants, who hold one seat each. */
export interface Contest {
  readonly entrants: readonly number[];
  readonly outcomes: readonly Outcome[];
}

const ELO = 400 / Math.LN10;

/** Each entrant is given this many wins in each matchup, so that a perfect record has a finite rating. */
const PRIOR_WINS = 0.5;

/** The noise of this many independent games is added for each entrant, so that a run of ties keeps a width. */
const PRIOR_GAMES = 7;

function chancesAt({ entrants }: Contest, strengths: readonly number[]): number[] {
  const top = Math.max(...entrants.map((entrant) => strengths[entrant]));
  const weights = entrants.map((entrant) => Math.exp(strengths[entrant] - top));
  const total = sumOf(weights, (weight) => weight);
  return weights.map((weight) => weight / total);
}

/** The log-likelihood's slope and curvature, and the variance of that slope between deals. */
function measureFit(
  contests: readonly Contest[],
  strengths: number[],
): { slope: number[]; curve: Matrix; noise: Matrix } {
  const size = strengths.length;
  const slope = new Array<number>(size).fill(0);
  // Only differences of strength matter; the constant term pins their mean.
  const curve = matrices().Matrix.ones(size, size);
  const noise = matrices().Matrix.zeros(size, size);
  // Shared among an entrant's matchups, or many short ones would be mostly prior.
  const priorGames = (PRIOR_GAMES * (size - 1)) / (contests.length * (contests[0].entrants.length - 1));
  for (const contest of contests) {
    const { entrants } = contest;
    const chances = chancesAt(contest, strengths);
    const prior = entrants.map((_, winner) => ({
      wins: entrants.map((_, i) => Number(i === winner)),
      deals: PRIOR_WINS,
    }));
    const add = (matrix: Matrix, term: (i: number, j: number) => number): void => {
      for (const [i, row] of entrants.entries())
        for (const [j, column] of entrants.entries()) matrix.set(row, column, matrix.get(row, column) + term(i, j));
    };
    add(noise, (i, j) => priorGames * chances[i] * (Number(i === j) - chances[j]));
    for (const { wins, deals } of [...contest.outcomes, ...prior]) {
      const finished = sumOf(wins, (won) => won);
      const surprise = wins.map((won, i) => won - finished * chances[i]);
      for (const [i, row] of entrants.entries()) slope[row] += deals * surprise[i];
      add(curve, (i, j) => deals * finished * chances[i] * (Number(i === j) - chances[j]));
      add(noise, (i, j) => deals * surprise[i] * surprise[j]);
    }
  }
  return { slope, curve, noise };
}

/** One contest with its outcomes added up, which is all that the fit itself needs. */
function pooled({ entrants, outcomes }: Contest): Contest {
  const totals = entrants.map((_, i) => sumOf(outcomes, ({ wins, deals }) => deals * wins[i]));
  // Taking out luck can leave fewer wins than none, which no strength fits.
  return { entrants, outcomes: [{ wins: totals.map((won) => Math.max(0, won)), deals: 1 }] };
}

/** Elo-scale ratings with mean 0, for contests that connect the whole field. Intervals are sandwich estimates. */
export function ratingsOf(contests: readonly Contest[], size: number, z: number): Interval[] {
  const { inverse, Matrix, solve } = matrices();
  const totals = contests.map(pooled);
  let strengths = new Array<number>(size).fill(0);
  for (let steps = 0, longest = 1; steps < 200 && longest > 1e-10; steps++) {
    const { slope, curve } = measureFit(totals, strengths);
    const step = solve(curve, Matrix.columnVector(slope)).to1DArray();
    longest = Math.max(...step.map(Math.abs));
    // Newton's method, held to steps of 1 so that lopsided results cannot make it overshoot.
    strengths = strengths.map((strength, entrant) => strength + step[entrant] / Math.max(1, longest));
  }
  const { curve, noise } = measureFit(contests, strengths);
  const bread = inverse(curve);
  const covariance = bread.mmul(noise).mmul(bread);
  return strengths.map((strength, entrant) => {
    const half = z * ELO * Math.sqrt(Math.max(0, covariance.get(entrant, entrant)));
    return { value: ELO * strength, low: ELO * strength - half, high: ELO * strength + half };
  });
}
