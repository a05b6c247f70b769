import type { Interval } from './intervals.js';
import { type Outcome, sampleOf, sumOf } from './sample.js';
import { chiSquaredTail, zFor } from './tails.js';

/** A matchup in which two entrants both played, with their indexes in it. */
export interface Meeting {
  readonly outcomes: readonly Outcome[];
  readonly seats: readonly number[];
  /** The games of one deal. */
  readonly perDeal: number;
  readonly a: number;
  readonly b: number;
}

export interface Lead extends Interval {
  readonly pValue: number;
  /** The variance of the estimate. */
  readonly variance: number;
}

/**
 * How far A's win rate is above B's, with matchups weighted equally. The test is a score test, which takes
 * the variance about the hypothesis, and the interval is what it does not reject, so the two always agree.
 */
export function leadOf(meetings: readonly Meeting[], z: number): Lead {
  const strata = meetings.map(({ outcomes, seats, perDeal, a, b }) => {
    const { deals, sum, spread } = sampleOf(outcomes, (wins) => (wins[a] / seats[a] - wins[b] / seats[b]) / perDeal);
    // Two imagined deals in which one game changes hands keep a width when every real one ties.
    const swing = (1 / seats[a] + 1 / seats[b]) / perDeal;
    return { deals, mean: sum / deals, variance: (spread + 2 * swing ** 2) / deals ** 2 };
  });
  const value = sumOf(strata, ({ mean }) => mean) / strata.length;
  const variance = sumOf(strata, (stratum) => stratum.variance) / strata.length ** 2;
  const deals = strata.length ** 2 / sumOf(strata, (stratum) => 1 / stratum.deals);
  const half = deals > z * z ? z * Math.sqrt(variance / (1 - (z * z) / deals)) : 2;
  return {
    value,
    low: Math.min(value, Math.max(-1, value - half)),
    high: Math.max(value, Math.min(1, value + half)),
    pValue: chiSquaredTail(value ** 2 / (variance + value ** 2 / deals), 1),
    variance,
  };
}

/** How many times the games so far would show a true lead of `size` four times in five. */
export function effortToShow(lead: Lead, size: number, alpha: number): number {
  return ((zFor(1 - alpha) + zFor(0.6)) ** 2 * lead.variance) / size ** 2;
}
