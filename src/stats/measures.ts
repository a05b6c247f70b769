import type { Counts, Moments } from '../play/tally.js';
import { type Interval, wilson } from './intervals.js';
import { type Sample, sumOf } from './sample.js';
import { studentFor } from './tails.js';

export function sampleOfMoments({ sum, squares }: Moments, deals: number): Sample {
  // In whole numbers, because the two terms nearly cancel.
  return { deals, sum, spread: Number(BigInt(squares) * BigInt(deals) - BigInt(sum) ** 2n) / deals };
}

/** A share of all casts: a ratio of two sums over deals, with its variance by the delta method. */
export function shareOfCasts(part: Moments, casts: Moments, deals: number, z: number): Interval {
  const value = part.sum / casts.sum;
  const residuals = Number(part.squares) - 2 * value * Number(part.products) + value ** 2 * Number(casts.squares);
  const worth = (value * (1 - value) * casts.sum ** 2) / residuals;
  if (deals === 1 || residuals < 1e-6 || worth === 0) return wilson(value, deals, z);
  return wilson(value, (worth * (deals - 1)) / deals, studentFor(z, deals - 1));
}

export interface Spread {
  readonly deviation: number;
  readonly p5: number;
  readonly median: number;
  readonly p95: number;
}

/** Each length with its number of games, shortest first. */
export function lengthsOf(counts: Counts): [length: number, games: number][] {
  return Object.entries(counts)
    .map(([length, games]): [number, number] => [Number(length), games])
    .sort(([a], [b]) => a - b);
}

/** A percentile is the least length that so many of the games do not exceed. */
export function spreadOf(counts: Counts): Spread {
  const lengths = lengthsOf(counts);
  const games = sumOf(lengths, ([, count]) => count);
  const mean = sumOf(lengths, ([length, count]) => length * count) / games;
  const percentile = (percent: number): number => {
    let seen = 0;
    for (const [length, count] of lengths) {
      seen += count;
      if (100 * seen >= percent * games) return length;
    }
    return 0;
  };
  return {
    deviation: Math.sqrt(sumOf(lengths, ([length, count]) => count * (length - mean) ** 2) / Math.max(1, games - 1)),
    p5: percentile(5),
    median: percentile(50),
    p95: percentile(95),
  };
}
