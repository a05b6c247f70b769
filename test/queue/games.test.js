import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSetup } from '#internal/games/setup.js';
import { compare } from '#internal/index.js';
import { jobOf, readJob } from '#internal/run/queue/job.js';
import { sandbox } from '../support/cli.js';
import { dash } from '../support/dash.js';
import { startServer, startWorker, stop, withRedis } from './support.js';

const FIRST = "module.exports = { name: 'first', games: ['dash'], create: () => () => 0 };";

test("a batch names a user's game by fingerprint, and a worker opens no file that a batch names", () => {
  const folder = sandbox({ 'dash.cjs': dash(), 'trap.cjs': 'throw new Error("opened");' });
  const setup = resolveSetup({ game: join(folder, 'dash.cjs'), players: 2 });
  const entrants = [{ label: 'random', params: {}, fingerprint: 'a' }];
  const options = { seed: 's', key: '', maxCasts: 9, onFault: 'stop' };
  const job = jobOf({
    matchup: { number: 1, setup, entrants, seats: [2], ...options },
    firstDeal: 0,
    deals: 1,
    record: 'none',
  });
  const read = (sent, games) => readJob({ ...job, matchup: { ...job.matchup, setup: sent } }, (it) => it, games);
  expect(JSON.stringify(job)).not.toContain('dash.cjs');
  expect(read(job.matchup.setup, [setup.file]).matchup.setup).toEqual(setup);
  expect(() => read(job.matchup.setup, [])).toThrow('It does not have the game "dash"');
  expect(() => read({ game: join(folder, 'trap.cjs'), players: 2, rules: {} }, [])).toThrow('Unknown game');
  expect(() => read(setup, [])).toThrow('malformed');
});

withRedis('through the queue', () => {
  test("a worker that names a copy of a user's game plays it as this machine does", async ({ expect }) => {
    const here = sandbox({ 'dash.cjs': dash(), 'first.cjs': FIRST });
    const there = sandbox({ 'other-name.cjs': dash(), 'first.cjs': FIRST });
    const server = await startServer();
    const worker = await startWorker(there, server, ['first.cjs', '--game', 'other-name.cjs']);
    const study = {
      game: join(here, 'dash.cjs'),
      strategies: [join(here, 'first.cjs'), 'safe-stack'],
      games: 200,
      seed: 1,
    };
    const queued = await compare({ ...study, threads: 0, queue: server.url });
    expect(queued.matchups).toEqual((await compare({ ...study, threads: 0 })).matchups);
    await stop(worker);
  });
});
