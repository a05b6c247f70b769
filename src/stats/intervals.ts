import { type Sample, sumOf } from './sample.js';
import { studentFor } from './tails.js';

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export function clampedShare(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** Wilson's (1927) score interval for a share seen in `trials` independent trials. */
export function wilson(value: number, trials: number, z: number): Interval {
  if (value < 0 || value > 1) {
    // Taking out luck can carry an estimate past either end.
    const { low, high } = wilson(clampedShare(value), trials, z);
    return { value, low: Math.min(low, value), high: Math.max(high, value) };
  }
  const pull = (z * z) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - half, high: value === 1 ? 1 : centre + half };
}

/**
 * How many independent games a sample of wins is worth, at `perDeal` games a deal: its games over Kish's
 * design effect. One game of prior keeps the worth finite when every deal ties, and equal to the number of
 * deals when there is no win, no loss, or one game a deal.
 */
export function effectiveGames({ deals, sum, spread, prior = 1 }: Sample, perDeal: number): number {
  const games = deals * perDeal;
  return (games * (Math.max(0, sum * (1 - sum / games)) + prior)) / (spread + prior * perDeal);
}

export function shareOfGames(wins: Sample, perDeal: number, z: number): Interval {
  return wilson(wins.sum / (wins.deals * perDeal), effectiveGames(wins, perDeal), z);
}

/** An entrant's wins per seat held. */
export function winRate(wins: Sample, perDeal: number, seats: number, z: number): Interval {
  const { low, high } = shareOfGames(wins, perDeal, z);
  const value = wins.sum / (wins.deals * perDeal * seats);
  return { value, low: Math.min(value, low / seats), high: Math.max(value, high / seats) };
}

/**
 * The equal-weight mean of an entrant's shares in several matchups. Their variances are added first and given
 * one prior, as in `effectiveGames`: the skew and the priors of many short matchups would otherwise pile up.
 */
export function stratifiedShare(strata: readonly Sample[], perDeal: number, z: number): Interval {
  const { value, worth } = stratified(strata, perDeal);
  return wilson(value, worth, z);
}

/** That mean, and how many independent games it is worth. */
export function stratified(strata: readonly Sample[], perDeal: number): { value: number; worth: number } {
  const value = sumOf(strata, ({ deals, sum }) => sum / (deals * perDeal)) / strata.length;
  const binomial = Math.max(0, value * (1 - value));
  const noise = ({ deals, spread }: Sample): number =>
    deals > 1 ? spread / (deals * (deals - 1) * perDeal ** 2) : binomial;
  const variance = sumOf(strata, noise) / strata.length ** 2;
  const games = (perDeal * strata.length ** 2) / sumOf(strata, ({ deals }) => 1 / deals);
  return { value, worth: (binomial + 1 / games) / (variance + perDeal / games ** 2) };
}

/** A mean per game. With one deal there is no spread to measure, so it is taken to be the mean itself. */
export function meanPerGame({ deals, sum, spread }: Sample, perDeal: number, z: number): Interval {
  const value = sum / (deals * perDeal);
  const half = deals > 1 ? (studentFor(z, deals - 1) * Math.sqrt(spread / (deals - 1) / deals)) / perDeal : z * value;
  return { value, low: Math.max(0, value - half), high: value + half };
}

export function shifted({ value, low, high }: Interval, by: number): Interval {
  return { value: value + by, low: low + by, high: high + by };
}

/** The equal-weight mean of independent estimates, by Zou and Donner's (2008) recovery of variances. */
export function meanOf(parts: readonly Interval[]): Interval {
  if (parts.length === 1) return parts[0];
  const value = sumOf(parts, (part) => part.value) / parts.length;
  const reach = (side: 'low' | 'high'): number =>
    Math.sqrt(sumOf(parts, (part) => (part[side] - part.value) ** 2)) / parts.length;
  return { value, low: value - reach('low'), high: value + reach('high') };
}

/** `a` less `b`, for independent estimates, by the same method. */
export function differenceOf(a: Interval, b: Interval): Interval {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.sqrt((a.value - a.low) ** 2 + (b.high - b.value) ** 2),
    high: value + Math.sqrt((a.high - a.value) ** 2 + (b.value - b.low) ** 2),
  };
}
