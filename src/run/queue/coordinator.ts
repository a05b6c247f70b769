import { Queue, QueueEvents, Worker } from 'bullmq';
import { RunError } from '../../base/errors.js';
import { printable } from '../../base/text.js';
import type { Machine } from '../../plan/read-options.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import type { Executor } from '../executor.js';
import { serverProblem } from './address.js';
import { jobOf } from './job.js';
import { isDenial } from './requirements.js';
import { readResult } from './result.js';
import { removeRun, renewLease, sweepRuns } from './runs.js';
import type { Server } from './server.js';
import { HURRIED, ignore, within } from './timeout.js';
import { WorkerCount } from './worker-count.js';

interface Pending {
  readonly batch: Batch;
  readonly resolve: (result: BatchResult) => void;
  readonly reject: (error: unknown) => void;
  /** In how many polls in a row the server has not had it. */
  missed: number;
}

/** Milliseconds between polls of the server. */
const POLL_EVERY = 500;

/** A job that is gone may only have its result on the way, so it is given this many polls. */
const MOST_MISSED = 4;

/** Hands a run's batches to workers, as the jobs of a queue of its own. */
export class Coordinator implements Executor {
  private readonly queue: Queue;
  private readonly events: QueueEvents;
  private readonly stallChecker: Worker;
  private readonly workerCount: WorkerCount;
  private readonly pending = new Map<string, Pending>();
  private readonly writes = new Set<Promise<unknown>>();
  private readonly stop = new AbortController();
  private jobs = 0;
  private lastEvent = '0';
  private failure: RunError | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly server: Server,
    private readonly run: string,
    readonly batchSeconds: number,
    private readonly machine: Machine,
  ) {
    const { options, address, redis } = server;
    this.workerCount = new WorkerCount(address.shown, machine.onNotice ?? ignore);
    redis.on('ready', () => this.workerCount.expect());
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(run, { ...options, defaultJobOptions }).on('error', ignore);
    this.events = new QueueEvents(run, { ...options, lastEventId: this.lastEvent, autorun: false })
      .on('error', ignore)
      .on('completed', ({ jobId, returnvalue }, event) => {
        this.settle(jobId, event, (batch) => readResult(batch, returnvalue));
      })
      .on('failed', ({ jobId, failedReason }, event) => {
        this.settle(jobId, event, () => {
          throw new RunError(printable(String(failedReason).slice(0, 2000)));
        });
      });
    // It takes no jobs, and only puts back those of dead workers. That check writes keys: if workers made it,
    // they would write them again after the run had removed them.
    const stalls = { stalledInterval: 1000, maxStalledCount: Number.MAX_SAFE_INTEGER };
    this.stallChecker = new Worker(run, null, { ...options, ...stalls }).on('error', ignore);
  }

  get window(): number {
    return this.workerCount.window;
  }

  start(): void {
    this.events.run().catch((error: unknown) => this.fail(error));
    this.stallChecker.startStalledCheckTimer().catch((error: unknown) => this.fail(error));
    this.server
      .repeat(POLL_EVERY, () => this.track(this.poll()), this.stop.signal)
      .catch((error: unknown) => this.fail(error));
  }

  play(batch: Batch): Promise<BatchResult> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const id = `batch-${++this.jobs}`;
      this.pending.set(id, { batch, resolve, reject, missed: 0 });
      // If this fails, a poll finds the job missing, and says why if it cannot add it either.
      this.track(this.send(id, batch)).catch(ignore);
    });
  }

  private send(jobId: string, batch: Batch): Promise<unknown> {
    return this.queue.add('batch', jobOf(batch), { jobId });
  }

  /** The queue can be removed for good only once nothing is still writing to it. */
  private track<Value>(write: Promise<Value>): Promise<Value> {
    this.writes.add(write);
    return write.finally(() => this.writes.delete(write));
  }

  /** The first answer for a batch settles it, and any other finds nothing pending. */
  private settle(id: string, event: string, read: (batch: Batch) => BatchResult): void {
    this.lastEvent = event;
    this.workerCount.expect();
    const pending = this.pending.get(id);
    this.pending.delete(id);
    try {
      pending?.resolve(read(pending.batch));
    } catch (error) {
      pending?.reject(error);
    }
  }

  private fail(error: unknown): void {
    const { address } = this.server;
    this.failure = new RunError(`Cannot follow the queue at ${address.shown}: ${serverProblem(address, error)}.`);
    for (const { reject } of this.pending.values()) reject(this.failure);
  }

  private async poll(): Promise<void> {
    const { server, queue } = this;
    const [held, , paused] = await Promise.all([
      queue.getRanges(['wait', 'active'], 0, -1),
      this.countWorkers(),
      queue.isPaused(),
      renewLease(server, this.run),
      sweepRuns(server),
      // Results travel as events, and BullMQ would keep the last 10,000 of those, however large.
      !server.isOld && server.redis.xtrim(queue.keys.events, 'MINID', this.lastEvent),
    ]);
    if (this.stop.signal.aborted) return;
    // Someone took this run for dead, and got no further than the first step of removing it.
    if (paused) await queue.resume();
    await this.resend(new Set(held));
  }

  /** A server may deny CLIENT, which names connections and lists them. Then only the batches being played tell. */
  private async countWorkers(): Promise<void> {
    const { queue, workerCount } = this;
    const deniedAsNone = (error: unknown) => (isDenial(error) ? [] : Promise.reject(error));
    const [workers, playing] = await Promise.all([queue.getWorkers().catch(deniedAsNone), queue.getActiveCount()]);
    if (!this.stop.signal.aborted)
      workerCount.update(
        workers.map(({ rawname }) => rawname ?? ''),
        playing,
      );
  }

  /** Hands out again what the server has lost, as it does in a restart. */
  private async resend(held: ReadonlySet<string>): Promise<void> {
    const lost: Promise<unknown>[] = [];
    for (const [id, pending] of this.pending) {
      pending.missed = held.has(id) ? 0 : pending.missed + 1;
      if (pending.missed >= MOST_MISSED) lost.push(this.send(id, pending.batch));
    }
    await Promise.all(lost);
  }

  async drop(): Promise<void> {
    this.pending.clear();
    await within(3000, this.track(this.queue.drain())).catch(ignore);
  }

  close(): Promise<void> {
    this.closing ??= this.removeAndClose();
    return this.closing;
  }

  private async removeAndClose(): Promise<void> {
    this.stop.abort();
    this.pending.clear();
    this.events.close().catch(ignore);
    const remove = async (): Promise<void> => {
      await Promise.allSettled([this.stallChecker.close(true), ...this.writes]);
      await removeRun(this.server, this.run);
    };
    const { signal } = this.machine;
    // If the server does not answer, the lease runs out and someone else removes the keys.
    await (signal?.aborted ? within(HURRIED, remove()) : within(3000, remove(), signal)).catch(ignore);
    this.server.close();
  }
}
