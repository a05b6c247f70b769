import { expect, test } from 'vitest';
import { stratifiedMean } from '#internal/stats/stratified-mean.js';
import { zFor } from '#internal/stats/tails.js';

test('two like strata of four deals have six degrees of freedom between them', () => {
  // Each mean has a variance of 12 / 3 / 4 / 2² = 1/4, and t(6) at 95% is 2.4469.
  const strata = [40, 80].map((sum) => ({ deals: 4, sum, spread: 12, perDeal: 2 }));
  const { value, high } = stratifiedMean(strata, zFor(0.95));
  expect(value).toBe(7.5);
  expect(high - value).toBeCloseTo((2.4469 * Math.sqrt(0.5)) / 2, 3);
});
