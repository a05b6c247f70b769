// How a run is cut into batches, with made-up times.
import { expect, test } from 'vitest';
import { commandRequest, planOf } from '#internal/plan/request.js';
import { Batches } from '#internal/run/batches.js';
import { Local } from '#internal/run/local.js';
import { newRun } from '#internal/run/state.js';

async function batchesOf(options, secondsADeal, change = (plan) => plan) {
  const request = commandRequest('tournament', { strategies: ['random', 'weighted', 'safe-stack'], ...options });
  const batches = new Batches(newRun(change(await planOf(request, new Local(0, 10).loadEntrant))), {
    batchSeconds: 0.1,
    window: 6,
  });
  const all = [];
  for (const { batch } of batches.all()) {
    batches.learn(batch, { seconds: batch.deals * secondsADeal(batch.matchup) });
    all.push(batch);
  }
  return all;
}

const turnsOf = (batches) =>
  batches.map(({ matchup }) => matchup.number).filter((number, at, all) => number !== all[at - 1]);

test('long matchups advance together, in few turns, each by an unbroken run of deals', async () => {
  const batches = await batchesOf({ games: 200_000 }, () => 1e-3);
  expect(turnsOf(batches)).toEqual([1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3]);
  const next = [0, 0, 0, 0];
  for (const { matchup, firstDeal, deals } of batches) {
    expect(firstDeal).toBe(next[matchup.number]);
    next[matchup.number] += deals;
  }
  expect(next).toEqual([0, 100_000, 100_000, 100_000]);
});

test('short ones, and those that are recorded, are played one after another', async () => {
  expect(turnsOf(await batchesOf({ games: 6000 }, () => 1e-3))).toEqual([1, 2, 3]);
  expect(turnsOf(await batchesOf({ games: 200_000, record: 'games', out: 'x' }, () => 1e-3))).toEqual([1, 2, 3]);
});

test('a matchup that takes out luck is not sized by one that does not', async () => {
  const twice = ({ variants: [variant], ...plan }) => {
    const [first] = variant.matchups;
    const adjusted = { ...variant, luckAdjust: true, matchups: [{ ...first, number: 2 }] };
    return { ...plan, variants: [{ ...variant, matchups: [first] }, adjusted] };
  };
  const seconds = ({ judge }) => (judge ? 1e-3 : 1e-6);
  const batches = await batchesOf({ games: 400_000 }, seconds, twice);
  expect(Math.max(...batches.map(({ matchup, deals }) => deals * seconds(matchup)))).toBeLessThan(0.11);
});
