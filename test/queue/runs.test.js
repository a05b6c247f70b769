import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { advantage, compare, tournament } from '#internal/index.js';
import { csvBytes, ludolab, ROOT, sandbox, until } from '../support/cli.js';
import { startServer, startWorker, stop, withRedis } from './support.js';

const BOT = `
require('node:fs').writeFileSync(__dirname + '/bot-pid', String(process.pid));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  console.log(Object.keys(JSON.parse(line).moves)[0]);
});
setInterval(() => {}, 1000);
`;

const FLAWED = `
module.exports = {
  name: 'flawed',
  params: { at: 0 },
  create: ({ params }) => (turn) => (turn.game === params.at ? 99 : 0),
};
`;

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

withRedis('through the queue', () => {
  test('runs that share a server and its workers give the bytes of local ones, and leave no keys', async ({
    expect,
  }) => {
    const cwd = sandbox();
    const server = await startServer();
    const workers = await Promise.all([startWorker(cwd, server), startWorker(cwd, server)]);
    const strategies = ['random', 'greedy-capture', 'safe-stack'];
    const studies = [
      [tournament, { strategies, games: 300, record: 'games', leads: true }],
      [compare, { strategies, players: 4, games: 24, maxCasts: 300, record: 'moves' }],
      [compare, { strategies: ['safe-stack', 'random'], sprt: '0.5,0.55', record: 'games' }],
      [compare, { strategies: ['weighted', 'random'], games: 20, engine: 'scalar' }],
      [advantage, { strategy: 'expectimax:depth=1', game: 'andarraya', games: 20, maxCasts: 60, record: 'moves' }],
    ];
    const play = (where, machine) =>
      Promise.all(
        studies.map(async ([study, options], index) => {
          const out = join(cwd, `${where}-${index}`);
          await study({ ...options, ...machine, seed: 'shared', out, report: false });
          return [csvBytes(out), options.record === 'moves' && readFileSync(join(out, 'moves.jsonl'), 'utf8')];
        }),
      );
    expect(await play('queued', { queue: server.url })).toEqual(await play('local', { threads: 0 }));
    await until(() =>
      workers.every(({ seen }) => seen.stderr.match(/Left/g)?.length === seen.stderr.match(/Playing/g)?.length),
    );
    expect(await server.client.keys('*')).toEqual([]);
  });

  test('a file is found by its fingerprint wherever it is kept, and its faults arrive', async ({ expect }) => {
    const cwd = sandbox({ 'flawed.cjs': FLAWED, 'other.cjs': `${FLAWED}// Another.` });
    const theirs = sandbox({ 'copy.cjs': FLAWED });
    const server = await startServer();
    await startWorker(theirs, server, ['--strategy', 'copy.cjs', '--strategy', 'random']);
    const play = (file, options) =>
      compare({ strategies: [join(cwd, file), 'random'], games: 40, seed: 'fault', threads: 0, ...options }).catch(
        (error) => error,
      );
    const queue = server.url;

    const [queued, local] = [await play('flawed.cjs:at=17', { queue }), await play('flawed.cjs:at=17', {})];
    expect(local.message).toContain('returned 99');
    expect(queued.name).toBe('RunError');
    expect(queued.message.replace(/\(.*copy\.cjs\)/, '')).toBe(local.message.replace(/\(.*flawed\.cjs\)/, ''));

    const forfeits = { onFault: 'forfeit' };
    const { matchups } = await play('flawed.cjs:at=17', forfeits);
    expect((await play('flawed.cjs:at=17', { ...forfeits, queue })).matchups).toEqual(matchups);
    expect(matchups).toHaveLength(2);

    const missing = await ludolab(cwd, `advantage other.cjs --seed missing --threads 0 --no-report --queue ${queue}`);
    expect(missing.status).toBe(1);
    expect(missing.stderr).toContain('does not have the strategy "flawed"');
    expect(await server.client.keys('*')).toEqual([]);
  });

  test('a worker runs only its own programs, as they were, and ends them when it stops', async ({ expect }) => {
    const cwd = sandbox({ 'bot.cjs': BOT });
    const bot = join(cwd, 'bot.cjs');
    const strategy = `exec:node "${bot}"`;
    const server = await startServer();
    const worker = await startWorker(cwd, server, [strategy]);
    const play = (options) => advantage({ strategy, games: 1, seed: 'exec', queue: server.url, ...options });

    // The run starts its own command, to sample its choices. The file's name tells who started it.
    const planted = join(cwd, 'planted-by-');
    await expect(play({ strategy: `exec:touch "${planted}$PPID"` })).rejects.toThrow('does not have the strategy');
    expect([process.pid, worker.child.pid].map((pid) => existsSync(planted + pid))).toEqual([true, false]);

    // The run has its fingerprint by the time it reports progress, and the worker has yet to find the run.
    worker.child.kill('SIGSTOP');
    const edit = () => {
      writeFileSync(bot, `${BOT}// Edited.`);
      worker.child.kill('SIGCONT');
    };
    await expect(play({ onProgress: edit })).rejects.toThrow('has changed since it started');
    writeFileSync(bot, BOT);

    const leave = new AbortController();
    const long = play({ games: '1M', signal: leave.signal });
    const pid = () => Number(readFileSync(join(cwd, 'bot-pid'), 'utf8'));
    await until(() => pid() > 0);
    expect((await stop(worker)).status).toBe(143);
    await until(() => !isRunning(pid()));
    leave.abort(new Error('Enough.'));
    await expect(long).rejects.toThrow('Enough.');
  });

  test('the library leaves nothing running, and loads the queue only when asked', async ({ expect }) => {
    const server = await startServer();
    const script = `
      import { createRequire } from 'node:module';
      import { advantage } from 'ludolab';
      const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => /bullmq|ioredis/.test(path));
      await advantage({ games: 1, seed: 'a', threads: 0 });
      console.log(loaded());
      const stop = new AbortController();
      const options = { seed: 'a', queue: '', signal: stop.signal, onProgress: () => stop.abort('stopped') };
      console.log(await advantage(options).catch(String), loaded());
    `;
    const options = { cwd: ROOT, env: { ...process.env, LUDOLAB_QUEUE: server.url } };
    const printed = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], options);
    expect(printed).toEqual({ stdout: 'false\nstopped true\n', stderr: '' });
    expect(await server.client.keys('*')).toEqual([]);
  });
});
