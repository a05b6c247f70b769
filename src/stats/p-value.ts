import type { Interval } from './intervals.js';
import { chiSquaredTail } from './tails.js';

/** The two-sided p-value of zero, from an interval that reaches `z` standard errors towards it. */
export function pValueOf({ value, low, high }: Interval, z: number): number {
  const reach = value > 0 ? value - low : high - value;
  return value === 0 ? 1 : chiSquaredTail(Math.min(1e6, ((z * value) / reach) ** 2), 1);
}
