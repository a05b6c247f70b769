import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, createPool } from 'ludolab';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';

// The piece of seat 1 goes one step or two, and wins only on the step that a data file names. Seat 2 wins if it passes.
const GAME = `const goal = +require('fs').readFileSync(__dirname + '/goal.txt');
module.exports = require('ludolab').defineGame({ name: 'goal', players: [2], create: () => ({
  dice: [1], route: { first: 0, last: 9, home: false }, start: [[0], [0]], square: () => undefined,
  moves: (position) => position.player === 0 ? position.steps(0).flatMap((from) => [2, 3].map((by) => ({ from, to: from + by, name: 'by' + by }))) : [],
  play: (position, { from, to }) => position.move(position.player, from, to),
  hasWon: (position, player) => player === 0 ? position.steps(0)[0] === goal : position.steps(0)[0] > goal }) });`;

test.for(['a pool', 'the calling thread'])(
  "%s sees that a game's data has changed, and so does perfect",
  async (where) => {
    const folder = sandbox({ 'goal.cjs': GAME });
    const pool = where === 'a pool' ? createPool({ threads: 1 }) : undefined;
    const options = {
      game: join(folder, 'goal.cjs'),
      strategy: 'perfect',
      games: 4,
      ...(pool ? { pool } : { threads: 0 }),
    };
    const played = [];
    for (const goal of ['4', '3']) {
      writeFileSync(join(folder, 'goal.txt'), goal);
      const { seats, summary } = await advantage(options);
      played.push([seats[0].wins, summary[0].mean_casts]);
    }
    await pool?.close();
    expect(played).toEqual([
      [4, 3],
      [4, 1],
    ]);
  },
);
