import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { advantage, compare, resume } from '#internal/index.js';
import { csvBytes, sandbox, start, until } from '../support/cli.js';
import { startServer, startWorker, stop, untilSaid, withRedis } from './support.js';

/** In a process with HOLD set, it notes that it has reached game 30, and sleeps there until a file `go` exists. */
const SOURCE = `
const { appendFileSync, existsSync } = require('node:fs');
module.exports = {
  name: 'holder',
  create: () => (turn) => {
    if (process.env.HOLD && turn.game === 30 && !existsSync('go')) {
      appendFileSync('held', process.pid + ' ');
      while (!existsSync('go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    return turn.random(turn.count);
  },
};
`;
const home = sandbox({ 'holder.cjs': SOURCE });
const HOLDER = join(home, 'holder.cjs');
const STUDY = { strategies: [HOLDER, 'random'], games: 2000, seed: 'survive', record: 'games' };
const MACHINE = { threads: 0, report: false };

await compare({ ...STUDY, ...MACHINE, out: join(home, 'local') });
const expected = csvBytes(home, 'local');

const startHolder = (cwd, server) => startWorker(cwd, server, [HOLDER, '--move-timeout', '100'], { HOLD: '1' });
const untilHeld = (cwd, { child }) =>
  until(() => readFileSync(join(cwd, 'held'), 'utf8').split(' ').includes(`${child.pid}`));

function startCommand(cwd, queue) {
  const flags = `--games 2000 --seed survive --record games --threads 0 --no-report --out queued --queue ${queue}`;
  return start(cwd, ['compare', HOLDER, 'random', ...flags.split(' ')]);
}

/** The same run without the cost of a process, for tests that do not signal it. */
function startCall(cwd, queue) {
  const seen = { stderr: '' };
  const onNotice = (notice) => {
    seen.stderr += notice;
  };
  return { seen, done: compare({ ...STUDY, ...MACHINE, out: join(cwd, 'queued'), queue, onNotice }) };
}

/** A run that is stuck in the middle, on its only worker. */
async function heldRun(startRun) {
  const cwd = sandbox();
  const server = await startServer();
  const run = startRun(cwd, server.url);
  const worker = await startHolder(cwd, server);
  await untilHeld(cwd, worker);
  return { cwd, server, run, worker, release: () => writeFileSync(join(cwd, 'go'), '') };
}

withRedis('a run through the queue survives', () => {
  test('one batch losing three workers, of which the last comes back with it', async ({ expect }) => {
    const { cwd, server, run, worker, release } = await heldRun(startCall);
    const workers = [worker];
    for (const signal of ['SIGKILL', 'SIGKILL', 'SIGSTOP']) {
      workers[0].child.kill(signal);
      workers.unshift(await startHolder(cwd, server));
      await untilHeld(cwd, workers[0]);
    }
    workers[1].child.kill('SIGCONT');
    release();
    await run.done;
    expect(csvBytes(cwd, 'queued')).toEqual(expected);
    expect(await server.client.keys('*')).toEqual([]);
  });

  test('a restart of the server that loses every job', async ({ expect }) => {
    const { cwd, server, run, worker, release } = await heldRun(startCall);
    await server.stop();
    await Promise.all([run, worker].map((party) => untilSaid(party, 'is out of reach')));
    await server.start();
    await untilSaid(run, 'is back');
    release();
    await run.done;
    expect(csvBytes(cwd, 'queued')).toEqual(expected);
    expect(await server.client.keys('*')).toEqual([]);
  });

  test('a killed coordinator, whose keys and held batch are then dropped', async ({ expect }) => {
    const { cwd, server, run, release } = await heldRun(startCommand);
    await until(() => JSON.parse(readFileSync(join(cwd, 'queued', 'run.json'))).totals[0].tally.deals > 0);
    await stop(run, 'SIGKILL');
    expect(await server.client.keys('*')).not.toEqual([]);
    // The worker's only thread is still held, so it can play this only by giving up the dead run's batch.
    await advantage({ games: 10, seed: 'other', queue: server.url });
    expect(await server.client.keys('*')).toEqual([]);
    release();
    await resume(join(cwd, 'queued'), { ...MACHINE, queue: server.url });
    expect(csvBytes(cwd, 'queued')).toEqual(expected);
  });
});

withRedis('Ctrl-C', () => {
  test('has a worker hand its batches back, and a run remove its keys', async ({ expect }) => {
    const { server, run, worker } = await heldRun(startCommand);
    const [name] = await server.client.zrange('ludolab:runs', 0, -1);
    expect((await stop(worker, 'SIGINT')).status).toBe(130);
    expect(await server.client.llen(`ludolab:${name}:active`)).toBe(0);
    await untilSaid(run, 'There are no workers');
    const waiting = await server.client.llen(`ludolab:${name}:wait`);
    expect(waiting).toBeGreaterThan(0);
    expect(waiting).toBeLessThanOrEqual(8);
    expect((await stop(run, 'SIGINT')).status).toBe(130);
    expect(await server.client.keys('*')).toEqual([]);
  });

  test('ends a run and a worker whose server does not answer', async ({ expect }) => {
    const { server, run, worker } = await heldRun(startCommand);
    server.child.kill('SIGSTOP');
    await untilSaid(run, 'it does not answer');
    const [ended, left] = await Promise.all([stop(run, 'SIGINT'), stop(worker, 'SIGINT')]);
    expect([ended.status, left.status]).toEqual([130, 130]);
    expect(ended.stderr).toContain('resume queued');
  });
});
