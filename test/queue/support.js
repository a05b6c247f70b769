import { Redis } from 'ioredis';
import { describe } from 'vitest';
import { hasRedis, RedisServer } from '../../build/redis.js';
import { start, until } from '../support/cli.js';
import { leftovers } from '../support/leftovers.js';

const skipped = !hasRedis() && process.env.CI !== 'true';
if (skipped) process.stderr.write("Skipping the queue's tests: redis-server is not installed.\n");

/** Its tests mostly wait, so they run side by side. */
export const withRedis = describe.skipIf(skipped).concurrent;

/** A server for one test, with a `client` to look into it. */
export async function startServer(password, flags = []) {
  const server = new RedisServer(password === undefined ? flags : ['--requirepass', password, ...flags]);
  leftovers.push(() => {
    server.client?.disconnect();
    return server.stop();
  });
  await server.start();
  server.client = new Redis(server.url, { password, maxRetriesPerRequest: null, retryStrategy: () => 100 });
  server.client.on('error', () => undefined);
  return server;
}

export function untilSaid({ seen }, text) {
  return until(() => seen.stderr.includes(text));
}

export async function startWorker(cwd, server, args = [], env = {}) {
  const worker = start(cwd, ['worker', ...args, '--threads', '1', '--queue', server.url], env);
  await Promise.race([untilSaid(worker, 'Ready'), worker.done.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  return worker;
}

export function stop({ child, done }, signal = 'SIGTERM') {
  child.kill(signal);
  return done;
}
