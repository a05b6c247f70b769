import { expect, test } from 'vitest';
import { cyclesOf } from '#internal/stats/cycles.js';
import { differenceOf, effectiveGames, meanOf, stratifiedShare, wilson, winRate } from '#internal/stats/intervals.js';
import { leadOf } from '#internal/stats/lead.js';
import { ratingsOf } from '#internal/stats/ratings.js';
import { outcomesOf, sampleOf } from '#internal/stats/sample.js';
import { logLikelihoodRatio } from '#internal/stats/sprt.js';
import { chiSquaredTail, holm, studentFor, zFor } from '#internal/stats/tails.js';

const Z = zFor(0.95);
const firstWins = (patterns) => sampleOf(outcomesOf(patterns), ([wins]) => wins);

test('normal quantiles', () => {
  expect(Z).toBeCloseTo(1.959963985, 7);
  expect(zFor(0.999)).toBeCloseTo(3.290526731, 7);
});

test.each([
  [3.841458821, 1, 0.05],
  [100, 1, 1.523970605e-23],
  [1000, 2, Math.exp(-500)],
  [7.814727903, 3, 0.05],
  [100, 3, 1.554159431e-21],
  [18.30703805, 10, 0.05],
])('the chi-squared tail beyond %f with %i degrees is accurate', (x, degrees, tail) => {
  expect(chiSquaredTail(x, degrees) / tail).toBeCloseTo(1, 6);
});

test.each([
  [1, 12.7062],
  [2, 4.3027],
  [5, 2.5706],
  [40, 2.0211],
  [60, 2.0003],
])("Student's t with %i degrees", (degrees, t) => {
  expect(studentFor(Z, degrees)).toBeCloseTo(t, 3);
});

test("Holm's correction", () => {
  expect(holm([0.01, 0.04, 0.03, 0.005]).map((p) => p.toFixed(3))).toEqual(['0.030', '0.060', '0.060', '0.020']);
});

test("with one game a deal the interval is Wilson's, as in Newcombe (1998)", () => {
  const { low, high } = winRate(firstWins({ '1,0': 81, '0,1': 182 }), 1, 1, Z);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  const gap = differenceOf(wilson(56 / 70, 70, Z), wilson(48 / 80, 80, Z));
  expect([gap.low.toFixed(4), gap.high.toFixed(4)]).toEqual(['0.0524', '0.3339']);
});

test.each([
  ['no win', { '0,2': 50 }],
  ['no loss', { '2,0': 50 }],
  ['one deal', { '1,1': 1 }],
  ['a mirror match', { '1,1': 5000 }],
])('an interval stays inside 0 to 1 and keeps a width with %s', (_, patterns) => {
  const { value, low, high } = winRate(firstWins(patterns), 2, 1, Z);
  expect([0, low, value, high, 1]).toEqual([0, low, value, high, 1].sort((a, b) => a - b));
  expect(high - low).toBeGreaterThan(1e-4);
  const lead = leadOf([{ outcomes: outcomesOf(patterns), seats: [1, 1], perDeal: 2, a: 0, b: 1 }], Z);
  expect(lead.high - lead.low).toBeGreaterThan(1e-4);
  expect(lead.pValue).toBeGreaterThan(0);
});

test('deals that always go one way are worth one game, and independent games their number', () => {
  expect(effectiveGames(firstWins({ '2,0': 500, '0,2': 500 }), 2)).toBeCloseTo(1000, 6);
  expect(effectiveGames(firstWins({ '2,0': 2500, '1,1': 5000, '0,2': 2500 }), 2) / 20_000).toBeCloseTo(1, 3);
});

test('a mean of matchups weighs them equally, however long each was', () => {
  const { value, low, high } = meanOf([wilson(0.5, 1e4, Z), wilson(0.7, 1e8, Z)]);
  expect(value).toBeCloseTo(0.6, 12);
  expect(high - low).toBeCloseTo(Z * 0.005, 4);
});

test('a standing over many short matchups is as narrow and as even as their pooled games', () => {
  const strata = Array.from({ length: 200 }, (_, index) =>
    firstWins({ '2,0': 3 + (index % 3), '1,1': 2 - (index % 3) }),
  );
  const { value, low, high } = stratifiedShare(strata, 2, Z);
  expect(value).toBeCloseTo(0.9, 2);
  expect((value - low) / (high - value)).toBeLessThan(1.2);
  expect((high - low) / 2).toBeCloseTo(Z * Math.sqrt(1 / 24 / 1000), 2);
});

test('a lead is significant exactly when its interval leaves out 0', () => {
  for (let won = 0; won <= 30; won++) {
    const outcomes = outcomesOf({ '2,0': won, '1,1': 40, '0,2': 6 });
    const { low, high, pValue } = leadOf([{ outcomes, seats: [1, 1], perDeal: 2, a: 0, b: 1 }], Z);
    expect(pValue < 0.05).toBe(low > 0 || high < 0);
  }
});

const games = (entrants, wins) => ({
  entrants,
  outcomes: wins.map((deals, winner) => ({ wins: entrants.map((_, index) => Number(index === winner)), deals })),
});

test('ratings recover the strengths behind pairs and tables of three, with the textbook error', () => {
  const elo = (ratio) => 400 * Math.log10(ratio);
  const pairs = [games([0, 1], [1e6, 2e6]), games([0, 2], [1e6, 4e6]), games([1, 2], [1e6, 2e6])];
  for (const contests of [pairs, [games([0, 1, 2], [1e6, 2e6, 4e6])]]) {
    const ratings = ratingsOf(contests, 3, Z).map(({ value }) => value);
    for (const [entrant, truth] of [-elo(2), 0, elo(2)].entries()) expect(ratings[entrant]).toBeCloseTo(truth, 2);
  }
  const [{ value, high }] = ratingsOf([games([0, 1], [5000, 5000])], 2, Z);
  expect(high - value).toBeCloseTo((Z * elo(Math.E) * Math.sqrt(4 / 10_000)) / 2, 2);
});

test('ratings are finite and ordered for entrants that never win or never lose', () => {
  const ratings = ratingsOf([games([0, 1], [1e9, 0]), games([0, 2], [1e9, 0]), games([1, 2], [1e9, 0])], 3, Z);
  expect(ratings.flatMap(Object.values).every(Number.isFinite)).toBe(true);
  expect(ratings.every(({ low, high }) => high - low > 100)).toBe(true);
  expect(ratings.map(({ value }) => Math.sign(Math.round(value)) + 0)).toEqual([1, 0, -1]);
});

test('a cycle is found once, and a ladder has none', () => {
  expect(cyclesOf([[1, 3], [2, 3], [0, 3], []])).toEqual([[0, 1, 2]]);
  expect(cyclesOf([[1, 2], [2], []])).toEqual([]);
});

test("the likelihood ratio is Wald's when deals have two outcomes", () => {
  const ratio = logLikelihoodRatio(
    outcomesOf({ '2,0': 52_000, '0,2': 48_000 }),
    { seats: [1, 1] },
    { p0: 0.5, p1: 0.51 },
  );
  expect(ratio).toBeCloseTo(52_000 * Math.log(0.51 / 0.5) + 48_000 * Math.log(0.49 / 0.5), 2);
});
