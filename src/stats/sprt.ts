// The generalised sequential probability ratio test (Li, Liu and Ying, 2014) over the outcomes of deals,
// in the multinomial form that Michel Van den Bergh worked out for chess engines.
import { gamesPerDeal, type Seating } from '../play/matchup.js';
import type { Tally } from '../play/tally.js';
import { outcomesFor } from './luck.js';
import { type Outcome, sampleOf, sumOf } from './sample.js';

export interface Sprt {
  /** The first entrant's win rate under each hypothesis. */
  readonly p0: number;
  readonly p1: number;
  /** The chances of wrongly accepting `p1`, and of wrongly accepting `p0`. */
  readonly alpha: number;
  readonly beta: number;
}

/** Every possible outcome is given this many deals, so that a run of ties does not pass for certainty. */
const PRIOR_DEALS = 0.25;

/** The log-likelihood of the best distribution with this mean, less that of the best of all. */
function fitWithMean(cells: readonly { rate: number; deals: number }[], mean: number): number {
  let low = -1 / (cells[cells.length - 1].rate - mean);
  let high = 1 / mean;
  for (let halvings = 0; halvings < 60; halvings++) {
    const tilt = (low + high) / 2;
    if (sumOf(cells, ({ rate, deals }) => (deals * (rate - mean)) / (1 + tilt * (rate - mean))) > 0) low = tilt;
    else high = tilt;
  }
  return -sumOf(cells, ({ rate, deals }) => deals * Math.log1p(((low + high) / 2) * (rate - mean)));
}

export function logLikelihoodRatio(outcomes: readonly Outcome[], seating: Seating, { p0, p1 }: Sprt): number {
  const perDeal = gamesPerDeal(seating);
  const cells = Array.from({ length: perDeal + 1 }, (_, won) => ({
    rate: won / (perDeal * seating.seats[0]),
    deals: PRIOR_DEALS + sumOf(outcomes, ({ wins, deals }) => (wins[0] === won ? deals : 0)),
  }));
  return fitWithMean(cells, p1) - fitWithMean(cells, p0);
}

/** The same for deals with their luck taken out, which are taken to be normal with an unknown variance. */
function normalRatio(outcomes: readonly Outcome[], seating: Seating, { p0, p1 }: Sprt): number {
  const perDeal = gamesPerDeal(seating);
  const { deals, sum, spread } = sampleOf(outcomes, ([wins]) => wins);
  // With the prior of a win rate's interval.
  const misfit = (rate: number): number =>
    spread + perDeal + (sum - rate * deals * perDeal * seating.seats[0]) ** 2 / deals;
  return (deals / 2) * Math.log(misfit(p0) / misfit(p1));
}

/** The log-likelihood ratio of a matchup so far. */
export function ratioOf(tally: Tally, seating: Seating, sprt: Sprt): number {
  const { wins, coefficient } = outcomesFor(tally);
  return coefficient > 0 ? normalRatio(wins, seating, sprt) : logLikelihoodRatio(wins, seating, sprt);
}

/** Wald's bounds on the log-likelihood ratio. */
export function sprtBounds({ alpha, beta }: Sprt): { lower: number; upper: number } {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}
