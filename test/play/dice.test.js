import { advantage } from 'ludolab';
import { expect, test } from 'vitest';
import { keyOf } from '#internal/base/key.js';
import { Stream, Streams } from '#internal/base/stream.js';
import { fairnessTest } from '#internal/stats/tails.js';

const KEY = keyOf('dice', 'matchup');

/** The p-value of the pairs of dice being uniform over all 36, which is uniformity and independence at once. */
function pairsFair(samples, pair) {
  const counts = new Array(36).fill(0);
  for (let index = 0; index < samples; index++) {
    const [a, b] = pair(index);
    counts[6 * a + b]++;
  }
  return fairnessTest(counts).pValue;
}

const streams = new Streams();

function die(key, deal, purpose, nth) {
  const seat = purpose % 4;
  streams.seed(seat, key, deal, purpose);
  for (let skipped = 0; skipped < nth; skipped++) streams.next(seat);
  return streams.small(seat, 6);
}

test.each([0, 1, 2, 9])('cast %i of a stream is fair, and independent of its neighbours', (nth) => {
  const pValues = [
    pairsFair(200_000, (deal) => [die(KEY, deal, 1, nth), die(KEY, deal, 1, nth + 1)]),
    pairsFair(200_000, (deal) => [die(KEY, deal, 1, nth), die(KEY, deal, 2, nth)]),
    pairsFair(200_000, (deal) => [die(KEY, deal, 1, nth), die(KEY, deal, 5, nth)]),
    pairsFair(200_000, (deal) => [die(KEY, 2 * deal, 1, nth), die(KEY, 2 * deal + 1, 1, nth)]),
    pairsFair(200_000, (deal) => [die(KEY, deal, 1, nth), die(KEY, deal + 2 ** 32, 1, nth)]),
    pairsFair(2000, (seed) => [2 * seed, 2 * seed + 1].map((text) => die(keyOf(`${text}`, 'matchup'), 0, 1, nth))),
  ];
  expect(Math.min(...pValues)).toBeGreaterThan(1e-4);
});

test('that test sees dice that depend on each other', () => {
  expect(pairsFair(2000, (deal) => [die(KEY, deal, 1, 0), die(KEY, deal - (deal % 10 ? 1 : 0), 1, 0)])).toBeLessThan(
    1e-3,
  );
});

test.each([
  ['1', '11'],
  ['1', '01'],
  ['11', '111'],
])('the seeds %s and %s give unrelated dice', (a, b) => {
  const [one, other] = [a, b].map((seed) => keyOf(seed, 'matchup'));
  expect(pairsFair(100_000, (deal) => [die(one, deal, 1, 0), die(other, deal, 1, 0)])).toBeGreaterThan(1e-4);
});

test("one seat's draws leave the others' as they were", () => {
  const alone = [0, 1, 2, 3].map((seat) => new Stream().seed(KEY, 7, seat));
  for (const seat of alone.keys()) streams.seed(seat, KEY, 7, seat);
  for (const seat of [0, 0, 3, 1, 2, 3, 3, 0, 2, 1]) expect(streams.below(seat, 1e9)).toBe(alone[seat].below(1e9));
});

test.each([3, 216, 1000])('draws below %i are uniform', (n) => {
  const stream = new Stream().seed(KEY, 0, 0);
  const counts = new Array(n).fill(0);
  for (let draw = 0; draw < 500_000; draw++) counts[stream.below(n)]++;
  expect(counts).toHaveLength(n);
  expect(fairnessTest(counts).pValue).toBeGreaterThan(1e-4);
});

// From scripts/bench/playouts.c, an independent program, over 20 million games each.
test.each([
  [{ players: 2 }, [0.5084, 0.4916], 178.53, 2.935],
  [{ players: 3 }, [0.3406, 0.3329, 0.3265], 285.61, 8.927],
  [{ players: 4 }, [0.2555, 0.2512, 0.2483, 0.245], 409.65, 17.717],
  [{ game: 'andarraya' }, [0.5557, 0.4443], 58.21, 20.484],
])('random play of %o gives the known figures', async (setup, byOrder, casts, captures) => {
  const { seats, summary } = await advantage({
    ...setup,
    games: 120_000,
    seed: 'known',
    confidence: 0.9999,
    threads: 2,
  });
  const [row] = summary;
  const claims = [
    ...byOrder.map((truth, place) => [seats[place].ci_low, truth, seats[place].ci_high]),
    [row.mean_casts_low, casts, row.mean_casts_high],
    [row.mean_captures_low, captures, row.mean_captures_high],
  ];
  for (const [low, truth, high] of claims) {
    expect(truth).toBeGreaterThan(low);
    expect(truth).toBeLessThan(high);
  }
});
