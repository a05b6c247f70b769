import { hostname } from 'node:os';
import { type Job, WaitingError, Worker } from 'bullmq';
import { messageOf } from '../../base/errors.js';
import { printable, quoted } from '../../base/text.js';
import type { BatchResult } from '../../play/batch.js';
import { readJob } from './job.js';
import type { LentThreads } from './lent-threads.js';
import type { Server } from './server.js';
import { HURRIED, ignore, within } from './timeout.js';
import { findEntrant, type WorkerCode } from './worker-code.js';
import { workerName } from './worker-count.js';

/** A batch goes to another worker when this one has been silent for this many milliseconds. */
const LOCK = 4000;

/** A worker's service to one run. */
export class Consumer {
  private readonly worker: Worker<unknown, BatchResult>;
  private readonly held = new Set<Job>();
  private readonly over = new AbortController();
  private refused = false;

  constructor(
    server: Server,
    run: string,
    private readonly lent: LentThreads,
    private readonly workerCode: WorkerCode,
    private readonly notice: (text: string) => void,
  ) {
    this.worker = new Worker<unknown, BatchResult>(run, (job) => this.play(job), {
      ...server.options,
      name: workerName(lent.threads),
      // One in reserve, so that no thread waits for the network.
      concurrency: lent.threads + 1,
      lockDuration: LOCK,
      runRetryDelay: 1000,
      // The coordinator makes that check.
      skipStalledCheck: true,
    }).on('error', ignore);
  }

  get busy(): boolean {
    return this.held.size > 0;
  }

  private async play(job: Job<unknown>): Promise<BatchResult> {
    const { signal } = this.over;
    this.held.add(job);
    try {
      const batch = readJob(
        job.data,
        (wanted, setup) => findEntrant(this.workerCode, wanted, setup),
        this.workerCode.games,
        this.workerCode.nets,
      );
      const result = await this.lent.play(batch, signal);
      // JSON has no typed arrays.
      return { ...result, games: Array.from(result.games) };
    } catch (error) {
      // Tells BullMQ that the job has not failed, and is someone else's to play.
      if (signal.aborted) throw new WaitingError();
      const cause = printable(messageOf(error).slice(0, 1000));
      if (!this.refused) this.notice(`This worker cannot play a batch. ${cause}`);
      this.refused = true;
      throw new Error(`The worker on ${quoted(hostname())} cannot play a batch. ${cause}`);
    } finally {
      this.held.delete(job);
    }
  }

  /** Takes no more batches, and hands back those in hand so that nobody waits for their locks. */
  async end(): Promise<void> {
    this.worker.pause(true).catch(ignore);
    this.over.abort();
    const handed = [...this.held].map((job) => job.moveToWait(job.token));
    await within(HURRIED, Promise.allSettled(handed)).catch(ignore);
    this.worker.close(true).catch(ignore);
  }
}
