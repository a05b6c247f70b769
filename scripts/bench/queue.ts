// What the queue costs: a command on two threads against the same through two one-thread workers.
import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { advantage } from '#internal/index.js';
import { BATCH_SECONDS } from '#internal/run/queue/open.js';
import { endProcess, hasRedis, RedisServer, untilPrinted } from '../redis.js';

const MAIN = fileURLToPath(import.meta.resolve('#internal/cli/main.js'));
const SEED = 'bench';

async function timeCommand(games: number, flags: readonly string[]): Promise<{ seconds: number; results: string }> {
  const out = mkdtempSync(join(tmpdir(), 'ludolab-bench-'));
  const args = ['advantage', '--games', `${games}`, '--seed', SEED, '--no-report', '--json', '--out', out, ...flags];
  try {
    const began = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...args]);
    return { seconds: (performance.now() - began) / 1000, results: stdout };
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

/** All the processor time of a run coordinated from this process, its timers included, over its batches. */
async function coordinatorCost(games: number, queue: string): Promise<number> {
  const redis = new Redis(queue);
  try {
    await advantage({ games: 100, seed: SEED, queue });
    await redis.config('RESETSTAT');
    const before = process.cpuUsage();
    await advantage({ games, seed: SEED, queue });
    const { user, system } = process.cpuUsage(before);
    // BullMQ increments a counter once for each job that is added.
    const batches = Number(/cmdstat_incr:calls=(\d+)/.exec(await redis.info('commandstats'))?.[1]);
    return (user + system) / 1000 / batches;
  } finally {
    redis.disconnect();
  }
}

/** Undefined without redis-server. The workers are up before the clock starts, as on a standing cluster. */
export async function benchQueue(
  games: number,
): Promise<
  { localSeconds: number; queueSeconds: number; coordinatorMsPerBatch: number; batchSeconds: number } | undefined
> {
  if (!hasRedis()) return undefined;
  const local = await timeCommand(games, ['--threads', '2']);
  const server = await new RedisServer().start();
  const workers = [1, 2].map(() => spawn(process.execPath, [MAIN, 'worker', '--threads', '1', '--queue', server.url]));
  try {
    await Promise.all(workers.map((worker) => untilPrinted(worker, 'Ready')));
    const queued = await timeCommand(games, ['--queue', server.url]);
    if (queued.results !== local.results) throw new Error('The queue gave other results than the threads.');
    return {
      localSeconds: local.seconds,
      queueSeconds: queued.seconds,
      coordinatorMsPerBatch: await coordinatorCost(games, server.url),
      batchSeconds: BATCH_SECONDS,
    };
  } finally {
    await Promise.all(workers.map((worker) => endProcess(worker, 'SIGTERM')));
    await server.stop();
  }
}
