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

/** Each length with its number of games, shortest first. */
export function lengthsOf(counts: Counts): [length: number, games: number][] {
  return Object.entries(counts)
    .map(([length, games]): [number, number] => [Number(length), games])
    .sort(([a], [b]) => a - b);
}

/** The least length that so many of the games do not exceed. */
export function percentileOf(lengths: readonly [length: number, games: number][], percent: number): number {
  const games = sumOf(lengths, ([, count]) => count);
  let seen = 0;
  for (const [length, count] of lengths) {
    seen += count;
    if (100 * seen >= percent * games) return length;
  }
  return 0;
}

export function spreadOf(counts: Counts): Record<'deviation' | 'p5' | 'median' | 'p95', number> {
  const lengths = lengthsOf(counts);
  const games = sumOf(lengths, ([, count]) => count);
  const mean = sumOf(lengths, ([length, count]) => length * count) / games;
  const squares = sumOf(lengths, ([length, count]) => count * (length - mean) ** 2);
  const [p5, median, p95] = [5, 50, 95].map((percent) => percentileOf(lengths, percent));
  return { deviation: Math.sqrt(squares / Math.max(1, games - 1)), p5, median, p95 };
}
