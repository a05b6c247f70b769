import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, legalMoves, replay, report } from 'ludolab';
import { expect, test } from 'vitest';
import { ROOT, sandbox } from '../support/cli.js';

const here = { seed: 'decisive', threads: 0, report: false, leads: true };

test('the order of the dice is no decision', async () => {
  const game = `module.exports = require('ludolab').defineGame({ name: 'alone', players: [2], create: () => ({
    dice: [[1, 2], [1, 3], [2, 3]], route: { first: 0, last: 90, home: false }, start: [[0], [0]], square: () => undefined,
    moves: (position, die) => position.steps(position.player).map((from) => ({ from, to: from + die })),
    play: (position, { from, to }) => position.move(position.player, from, to),
    hasWon: (position, player) => position.steps(player)[0] > 80 }) });`;
  const options = { ...here, game: join(sandbox({ 'g.cjs': game }), 'g.cjs'), games: 5, maxCasts: 20 };
  const [row] = (await advantage(options)).summary;
  expect(row.share_choice).toBeGreaterThan(0.5);
  expect(row.share_decisive).toBe(0);
});

test('it is the share of casts that have several ends', async () => {
  const out = sandbox();
  const [row] = (await advantage({ ...here, game: 'andarraya', games: 1, out })).summary;
  const { moves, casts } = await replay(out, 1, { threads: 0 });
  const ends = (position, dice) =>
    Object.entries(legalMoves({ game: 'andarraya', position, dice })).flatMap(([move, next]) => {
      const left = move === 'pass' ? [] : dice.toSpliced(dice.indexOf(Number(move.split('/')[1])), 1);
      return left.length === 0 || /w/.test(next) ? [next] : ends(next, left);
    });
  const decisive = moves.filter(({ position, dice }) => dice.length === 3 && new Set(ends(position, dice)).size > 1);
  expect(row.share_decisive).toBeCloseTo(decisive.length / casts, 12);
});

test('it is empty without leads, and in a run that began before it was counted', async () => {
  expect((await advantage({ ...here, leads: false, games: 2 })).summary[0].share_decisive).toBeNull();
  const stored = readFileSync(join(ROOT, 'test', 'fixtures', 'format-2-unfinished', 'run', 'run.json'));
  const { summary } = await report(sandbox({ 'run.json': stored }), { report: false });
  expect(summary[0]).toMatchObject({ share_decisive: null, share_comebacks: expect.any(Number) });
});
