// Quick, seeded versions of `npm run error-rates`.
import { expect, test } from 'vitest';
import { coverage, QUESTIONS } from '../../build/simulate/coverage.js';
import { precisionCoverage, sprtAcceptance } from '../../build/simulate/stopping.js';

test.each([QUESTIONS[0], QUESTIONS[2]])('95% intervals cover the exact value: $name', async (question) => {
  const share = await coverage(question, 300, 700);
  expect(share).toBeGreaterThanOrEqual(0.93);
  expect(share).toBeLessThanOrEqual(0.97);
});

test.each([
  [0.02, 0.505],
  [0.1, 0.51],
  [0.5, 0.53],
])('with %f of deals decisive, the SPRT keeps both error rates', (decisive, p1) => {
  // 5%, and two standard errors of 1,000 runs.
  expect(sprtAcceptance({ decisive, rate: 0.5 }, p1, 1000).share).toBeLessThan(0.064);
  expect(1 - sprtAcceptance({ decisive, rate: p1 }, p1, 1000).share).toBeLessThan(0.064);
});

test.each([0.02, 0.1, 0.5])('with %f of deals decisive, a stop for precision still covers the truth', (decisive) => {
  expect(precisionCoverage({ decisive, rate: 0.505 }, 0.005, 1000)).toBeGreaterThan(0.93);
});
