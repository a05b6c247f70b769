// Each run has a BullMQ queue of its own, so that it can be removed whole. One sorted set lists them.
import { randomBytes } from 'node:crypto';
import { Queue } from 'bullmq';
import { PREFIX, type Server } from './server.js';
import { ignore } from './timeout.js';

const RUNS = `${PREFIX}:runs`;
const NAME = /^run-[0-9a-f]{16}$/;

/** A run that has not renewed its lease for this many seconds is taken for dead. */
const LEASE = 10;

export function newRunName(): string {
  return `run-${randomBytes(8).toString('hex')}`;
}

/** Leases go by the server's clock, since the machines' own may disagree. */
async function now({ redis }: Server): Promise<number> {
  return Number((await redis.time())[0]);
}

export async function renewLease(server: Server, run: string): Promise<void> {
  await server.redis.zadd(RUNS, (await now(server)) + LEASE, run);
}

/** The name goes last, so that a removal that is cut short is finished by someone else. */
export async function removeRun(server: Server, run: string): Promise<void> {
  const queue = new Queue(run, server.options).on('error', ignore);
  try {
    await queue.obliterate({ force: true });
    await server.redis.zrem(RUNS, run);
  } finally {
    await queue.close();
  }
}

/** The names of the live runs. What dead ones have left is removed on the way. */
export async function sweepRuns(server: Server): Promise<string[]> {
  const time = await now(server);
  // A write that changes nothing: without one, an idle worker would stay with the old primary after a failover.
  await server.redis.zrem(RUNS, '');
  const leased = async (from: string, to: string): Promise<string[]> =>
    (await server.redis.zrangebyscore(RUNS, from, to)).filter((run) => NAME.test(run));
  const [dead, live] = await Promise.all([leased('-inf', `(${time}`), leased(`${time}`, '+inf')]);
  // Of two that remove a run at once, one fails.
  for (const run of dead) await removeRun(server, run).catch(ignore);
  return live;
}
