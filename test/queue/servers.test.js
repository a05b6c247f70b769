import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { advantage, InputError } from 'ludolab';
import { test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { startServer, startWorker, stop, withRedis } from './support.js';

/** The rights that docs/queue.md gives. */
const RIGHTS = '~ludolab:* +@read +@write +@scripting +@transaction +@connection +info +time'.split(' ');

// It sleeps before each game, so that a run outlasts the failover without costing the processor anything.
const SLOW = `const bed = new Int32Array(new SharedArrayBuffer(4));
export default { name: 'slow', create() { let game; return (turn) => {
  if (game !== turn.game) Atomics.wait(bed, 0, 0, 8);
  game = turn.game; return 0; }; } };`;

const asUser = ({ url }) => url.replace('//', '//me:pw@');
const allow = ({ client }, ...rights) => client.acl('SETUSER', 'me', 'reset', 'on', '>pw', ...rights);

async function refusal(queue) {
  const error = await advantage({ games: 10, queue }).catch((it) => it);
  return error instanceof InputError ? error.message : error;
}

withRedis('a server', () => {
  test('that evicts keys or is a cluster is refused by name', async ({ expect }) => {
    const evicting = await startServer(undefined, ['--maxmemory', '100mb', '--maxmemory-policy', 'allkeys-lru']);
    expect(await refusal(evicting.url)).toContain('it evicts keys (maxmemory-policy allkeys-lru)');
    // Its own port is the free one; the bus is given another that was free a moment ago.
    await evicting.stop();
    const flags = ['--cluster-enabled', 'yes', '--cluster-port', `${evicting.port}`, '--dir', sandbox()];
    evicting.client.disconnect();
    expect(await refusal((await startServer(undefined, flags)).url)).toContain('it is a cluster');
  });

  test('that denies a command is refused with its name, and nothing is written', async ({ expect }) => {
    const server = await startServer();
    for (const [right, named] of [
      ['-evalsha', 'denies this user EVALSHA.'],
      ['-xadd', 'denies this user XADD.'],
      ['-bzpopmin', 'denies this user BZPOPMIN.'],
      ['-multi', "'multi'"],
      ['resetkeys', 'on the keys ludolab:*'],
    ]) {
      await allow(server, ...RIGHTS, right);
      expect(await refusal(asUser(server))).toContain(named);
    }
    expect(await server.client.dbsize()).toBe(0);
    const renamed = await startServer(undefined, ['--rename-command', 'XTRIM', '']);
    expect(await refusal(renamed.url)).toContain('denies this user XTRIM.');
  });

  test('that denies CLIENT serves all the same', async ({ expect }) => {
    const server = await startServer();
    await allow(server, ...RIGHTS, '-client');
    const queue = asUser(server);
    const worker = await startWorker(sandbox(), { url: queue });
    const [options, notices] = [{ games: 1000, seed: 'client' }, []];
    const results = await advantage({ ...options, queue, onNotice: (notice) => notices.push(notice) });
    expect(results).toEqual(await advantage({ ...options, threads: 0 }));
    expect(notices.join()).not.toContain('out of reach');
    await stop(worker);
  });

  test.for([
    ['6.0.16', /Warning: the server is Redis 6\.0\.16/],
    ['4.0.14', /needs 5\.0 or later/],
  ])('of version %s is spoken of', async ([version, message], { expect }) => {
    const { port } = await startServer();
    // A relay that changes the version in INFO, and keeps its length.
    const aged = (line) => `redis_version:${version}`.padEnd(line.length, '0').slice(0, line.length);
    const relay = createServer((socket) => {
      const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
      socket.on('error', () => onward.destroy()).pipe(onward);
      onward.on('data', (data) => socket.write(data.toString('latin1').replace(/redis_version:\S+/, aged), 'latin1'));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const done = new AbortController();
    const onNotice = (notice) => done.abort(new Error(notice));
    const queue = `redis://127.0.0.1:${relay.address().port}`;
    await expect(advantage({ queue, onNotice, signal: done.signal })).rejects.toThrow(message);
    relay.close();
  });

  test('may fail over during a run, with only the documented rights', async ({ expect }) => {
    const [old, next] = [await startServer(), await startServer()];
    for (const server of [old, next]) await allow(server, ...RIGHTS);
    // Like a DNS name, it sends new connections to the primary and leaves the open ones.
    let primary = old;
    const name = createServer((socket) => {
      const onward = connect(primary.port, '127.0.0.1').on('error', () => socket.destroy());
      socket
        .on('error', () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    }).listen(0, '127.0.0.1');
    await once(name, 'listening');
    const queue = asUser({ url: `redis://127.0.0.1:${name.address().port}` });
    const cwd = sandbox({ 'slow.js': SLOW });
    const worker = await startWorker(cwd, { url: queue }, ['slow.js']);
    const failOver = () => {
      primary = next;
      // Before this process hands out another batch.
      execFileSync('redis-cli', ['-u', old.url, 'replicaof', '127.0.0.1', `${next.port}`]);
    };
    const options = { strategy: join(cwd, 'slow.js'), games: 100, seed: 'failover' };
    const onProgress = ({ games }) => {
      if (games > 0 && primary === old) failOver();
    };
    expect(await advantage({ ...options, queue, onProgress })).toEqual(await advantage({ ...options, threads: 0 }));
    expect(await next.client.info('commandstats')).toContain('cmdstat_xadd');
    for (const { client } of [old, next]) expect(await client.acl('LOG')).toEqual([]);
    expect(await refusal(old.url)).toContain('it is a replica');
    await stop(worker);
    name.close();
  });
});
