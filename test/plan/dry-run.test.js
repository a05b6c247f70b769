import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, compare, review, train } from 'ludolab';
import { expect, test } from 'vitest';
import { timeUnits } from '#internal/run/dry-run/units.js';
import { sandbox } from '../support/cli.js';

const here = { threads: 0, dryRun: true };

test('work is timed once it is warm, and for a few seconds at most', async () => {
  let clock = 0;
  const work = async (units) => {
    clock += units * 0.01 + (clock === 0 ? 0.5 : 0);
  };
  const { each, warmUp } = await timeUnits(1e9, work, 6, () => clock);
  expect([each, warmUp].map((seconds) => seconds.toFixed(6))).toEqual(['0.010000', '0.500000']);
  expect(clock).toBeLessThan(6);
});

test('a review says how many games it would judge, and writes nothing', async () => {
  const out = sandbox();
  await compare({ strategies: ['random', 'safe-stack'], games: 20, seed: 'dry', threads: 0, report: false, out });
  const before = readdirSync(out);
  const gamesFor = async (games) => (await review(out, 'random', { ...here, depth: 1, games })).games;
  expect([await gamesFor(undefined), await gamesFor(5), await gamesFor(1000)]).toEqual([20, 6, 20]);
  expect(readdirSync(out)).toEqual(before);
});

test('a training counts its self-play and its measuring, and writes no net', async () => {
  const folder = sandbox();
  const options = { game: 'ur', rules: { pieces: 1 }, games: 16, seed: 'dry', out: join(folder, 'ur.net') };
  const cost = await train({ ...options, ...here });
  expect(readdirSync(folder)).toEqual([]);
  const { games, against, curve, lately } = await train({ ...options, threads: 0 });
  const matches = [...against, ...curve.filter(({ played }) => played < games), lately];
  expect(cost.games).toBe(matches.reduce((sum, row) => sum + row.games, games));
  expect(cost.seconds).toBeGreaterThan(0);
});

test('rollouts count a game for each play', async () => {
  const asked = { ...here, position: 'b,b,3,14/b,b,b,9 1', dice: [6], strategy: 'random' };
  expect(await analyze({ ...asked, rollouts: 40 })).toMatchObject({ games: 120, cores: 1 });
  await expect(analyze({ ...asked, strategy: undefined })).rejects.toThrow('needs --rollouts');
});
