// What the queue costs. It needs redis-server. The workers are up before the clock starts, as on a standing cluster.
import { type ChildProcess, spawn } from 'node:child_process';
import { Redis } from 'ioredis';
import { advantage } from '#internal/index.js';
import { endProcess, RedisServer, untilPrinted } from '../redis.js';
import { MAIN } from './command.js';
import { afterRow, type Row, type Side } from './measure.js';
import { settings } from './settings.js';
import { speed } from './sides.js';

const server = new RedisServer();
const workers: ChildProcess[] = [];

async function queueAddress(): Promise<string> {
  if (workers.length > 0) return server.url;
  await server.start();
  afterRow(close);
  const args = [MAIN, 'worker', '--threads', '1', '--queue', server.url];
  workers.push(spawn(process.execPath, args), spawn(process.execPath, args));
  await Promise.all(workers.map((worker) => untilPrinted(worker, 'Ready')));
  return server.url;
}

async function close(): Promise<void> {
  await Promise.all(workers.splice(0).map((worker) => endProcess(worker, 'SIGTERM')));
  await server.stop();
}

/** All the processor time of a run coordinated from this process, its timers included, over its batches. */
async function coordinatorCost(): Promise<number> {
  const queue = await queueAddress();
  const redis = new Redis(queue);
  try {
    await advantage({ games: 100, queue });
    await redis.config('RESETSTAT');
    const before = process.cpuUsage();
    const signal = AbortSignal.timeout(Math.round(6000 * settings.seconds));
    await advantage({ games: 1e9, queue, signal }).catch((error: unknown) => {
      if (error !== signal.reason) throw error;
    });
    const { user, system } = process.cpuUsage(before);
    // BullMQ increments a counter once for each job that is added.
    return (user + system) / Number(/cmdstat_incr:calls=(\d+)/.exec(await redis.info('commandstats'))?.[1]);
  } finally {
    redis.disconnect();
  }
}

let queued: Side | undefined;

export const QUEUE_ROWS: readonly Row[] = [
  {
    name: 'queue/speed',
    work: 'two one-thread workers against two local threads, by the clock',
    unit: 'games/s',
    own: async () => {
      queued ??= speed(`advantage random --queue ${await queueAddress()}`, { clock: 'wall' });
      return queued();
    },
    other: speed('advantage random --threads 2', { clock: 'wall' }),
    atLeast: 0.85,
    ceiling: 1,
    kind: 'slow',
  },
  {
    name: 'queue/coordinator',
    work: "the coordinator's processor time",
    unit: 'µs a batch',
    own: coordinatorCost,
    kind: 'slow',
  },
];
