import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { replay, tournament } from 'ludolab';
import { afterAll, expect, test } from 'vitest';
import { GAMES } from '#internal/games/registry.js';
import { readCsv, sandbox } from '../support/cli.js';
import { gameSuite } from '../support/game-suite.js';
import { sprint } from '../support/sprint.js';

// The one line.
GAMES.push(sprint);
afterAll(() => GAMES.pop());

gameSuite(sprint);

test('a third game plays a tournament of the built-ins, with its files and replays', async () => {
  const out = sandbox();
  const { standings, summary } = await tournament({ game: 'sprint', games: 2000, seed: 'sprint', threads: 0, out });
  const rate = (label) => standings.find(({ strategy }) => strategy === label);
  expect(rate('expectimax:depth=1').ci_low).toBeGreaterThan(rate('random').ci_high);
  expect(summary.map((row) => row.ended_home)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(readCsv(out, 'standings.csv').map(({ game }) => game)).toEqual(new Array(4).fill('sprint'));
  expect(existsSync(join(out, 'report.html'))).toBe(true);
  expect((await replay(out, '6:2000', { threads: 0 })).position).toMatch(/8,8.* w[12]$/);
});
