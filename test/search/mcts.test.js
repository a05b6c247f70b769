import { join } from 'node:path';
import { builtIn, compare, createGame } from 'ludolab';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { dash } from '../support/dash.js';

const machine = { seed: 'mcts', threads: 0, report: false };

test('more playouts win more, in Ludo and in a game written as a file', async () => {
  const file = { game: join(sandbox({ 'dash.cjs': dash() }), 'dash.cjs'), rules: { length: 9 } };
  for (const [setup, games] of [
    [{ rules: { pawns: 2 } }, 400],
    [file, 800],
  ]) {
    const strategies = ['mcts:playouts=30', 'mcts:playouts=1'];
    const { matchups } = await compare({ ...machine, ...setup, players: 2, strategies, games });
    expect(matchups[0].ci_low).toBeGreaterThan(0.5);
  }
});

test('a seed repeats its games', async () => {
  const play = () => compare({ ...machine, game: 'andarraya', strategies: ['mcts:playouts=20', 'random'], games: 4 });
  expect((await play()).summary).toEqual((await play()).summary);
});

test('it looks past its own dice: of the ways to play three, it finds one that wins at once', () => {
  const game = createGame({ game: 'andarraya', position: '12:1,13:1,17:1/1:1 1' });
  const choose = builtIn('mcts', { playouts: 300 }).create(game.setup);
  let state = 1;
  const random = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  game.roll([1, 2, 6]);
  while (game.moves().length > 0) game.play(choose({ scratch: game.board, random }));
  expect(game.position()).toBe('-/1:1 w1');
});

test.for([{ playouts: 0 }, { playouts: 2.5 }, { playouts: 1e7 }, { exploration: -1 }])('it refuses %o', (params) => {
  expect(() => builtIn('mcts', params).create(createGame({}).setup)).toThrow(/must be/);
});
