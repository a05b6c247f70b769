// `ludolab worker`: plays batches for every run on a server.
import { once } from 'node:events';
import { unlessAborted } from '../../base/abort.js';
import { counted, listed, printable } from '../../base/text.js';
import { readOptions } from '../../plan/read-options.js';
import type { RawOptions } from '../../plan/values.js';
import { refuse } from '../../plan/values.js';
import { readAddress } from './address.js';
import { Consumer } from './consumer.js';
import { LentThreads } from './lent-threads.js';
import { sweepRuns } from './runs.js';
import { Server } from './server.js';
import { ignore } from './timeout.js';
import { loadWorkerCode, type WorkerCode } from './worker-code.js';

/** Milliseconds between polls for runs that have come or gone. */
const POLL_EVERY = 200;

/** Each run takes a connection. Any beyond these wait their turn. */
const MOST_RUNS = 64;

async function serve(
  server: Server,
  lent: LentThreads,
  workerCode: WorkerCode,
  notice: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const consumers = new Map<string, Consumer>();
  const poll = async (): Promise<void> => {
    const live = await sweepRuns(server);
    if (signal.aborted) return;
    for (const [run, consumer] of consumers) {
      if (live.includes(run)) continue;
      consumers.delete(run);
      notice(`Left ${run}.`);
      void consumer.end();
      // Batches that nobody wants may take minutes, and an idle worker should hold no programs.
      if (consumer.busy || consumers.size === 0) lent.renew().catch(ignore);
    }
    for (const run of live) {
      if (consumers.has(run) || consumers.size >= MOST_RUNS) continue;
      consumers.set(run, new Consumer(server, run, lent, workerCode, notice));
      notice(`Playing for ${run}.`);
    }
  };
  // A poll of a server that is down does not return, so the signal is awaited too.
  await Promise.race([once(signal, 'abort'), server.repeat(POLL_EVERY, poll, signal)]);
  await Promise.all([...consumers.values()].map((consumer) => consumer.end()));
}

/** Works until the signal, and then rejects with its reason. */
export async function work(strategies: readonly string[], options: RawOptions): Promise<never> {
  const {
    signal = new AbortController().signal,
    threads,
    moveTimeout,
    queue,
    game = [],
    net = [],
    onNotice: notice = ignore,
  } = readOptions('worker', options);
  // Play in the main thread would keep it from renewing its locks.
  if (threads === 0) refuse('threads', options.threads, 'at least 1 for a worker');
  const server = new Server(readAddress(queue), notice);
  const lent = new LentThreads(threads, moveTimeout);
  try {
    signal.throwIfAborted();
    const loading = loadWorkerCode(strategies, [game].flat(), lent.local.loadEntrant, [net].flat(), notice);
    const workerCode = await unlessAborted(loading, signal);
    await server.open(() => sweepRuns(server), signal);
    const labels = [
      ...[...workerCode.strategies.values()].map(({ label }) => printable(label)),
      ...workerCode.games.map(({ facts }) => `the game ${facts.title}`),
    ];
    notice(`Ready at ${server.address.shown} with ${counted(threads, 'thread')}, to play ${listed(labels, 'and')}.`);
    await serve(server, lent, workerCode, notice, signal);
    throw signal.reason;
  } finally {
    server.close();
    await lent.renew();
  }
}
