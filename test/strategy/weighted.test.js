import { expect, test } from 'vitest';
import { advantage, compare } from '#internal/index.js';

const quietly = { threads: 0, seed: 'weighted' };

test.each([
  ['safe-stack', 'ludo', 20_000, 0.57],
  ['greedy-capture', 'andarraya', 1000, 0.5],
])('its defaults beat %s at %s', async (rival, game, games, least) => {
  const { standings } = await compare({ ...quietly, strategies: ['weighted', rival], game, players: 2, games });
  expect(standings.find(({ strategy }) => strategy === 'weighted').ci_low).toBeGreaterThan(least);
});

test('weights are rounded to whole numbers, and refused beyond 100', async () => {
  const play = (params) => advantage({ ...quietly, strategy: `w=weighted:${params}`, players: 2, games: 200 });
  const { seats, summary } = await play('progress=3,danger=-20');
  expect((await play('progress=2.5,danger=-20.4')).seats).toEqual(seats);
  expect((await play('progress=4,danger=-20')).summary).not.toEqual(summary);
  await expect(play('home=100.5')).rejects.toThrow('The weight home must be from -100 to 100, not 100.5.');
});

test('it plays a game that is written as a file', async () => {
  const { standings } = await compare({ ...quietly, strategies: ['weighted', 'random'], game: 'ur', games: 100 });
  expect(standings.find(({ strategy }) => strategy === 'weighted').ci_low).toBeGreaterThan(0.5);
});
