import type { Piscina } from 'piscina';
import { InputError, messageOf } from '../base/errors.js';
import { createHeartbeat, Heartbeat } from '../play/heartbeat.js';
import { closeProcessList, GRACE, openProcessList } from '../strategy/exec/process-list.js';
import type { Answer, Inputs, Kind, Outputs } from './tasks.js';

/** Runs tasks: on threads, or in the calling one. */
export interface Runner {
  /** Rejects with an `InputError` if a strategy cannot be loaded, and with a `Stall` if its thread hangs or dies. */
  run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]>;
  close(): Promise<void>;
}

/** A thread hung or died. Its heartbeat says where. */
export class Stall extends Error {
  constructor(
    cause: string,
    readonly heartbeat: Int32Array,
  ) {
    super(cause);
  }
}

export function unwrap<K extends Kind>(answer: Answer<K>): Outputs[K] {
  if ('refusal' in answer) throw new InputError(answer.refusal);
  return answer.output;
}

interface Watch {
  readonly heartbeat: Int32Array;
  readonly abort: AbortController;
  seen: string;
  blocked: number;
  still: number;
}

/** Loading compiles the user's file and may build its tables, so it gets at least this many seconds. */
const LOADING_SECONDS = 20;

/** A piscina pool, with a watchdog that ends a thread whose heartbeat has stopped inside a user's strategy. */
export class Threads implements Runner {
  private pool: Promise<Piscina> | undefined;
  private closing: Promise<void> | undefined;
  private processes: Int32Array | undefined;
  private readonly watches = new Set<Watch>();
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    private readonly threads: number,
    private readonly moveTimeout: number,
  ) {}

  private async start(): Promise<Piscina> {
    const tick = Math.min(0.25, this.moveTimeout / 4);
    this.watchdog = setInterval(() => this.inspect(tick), 1000 * tick).unref();
    this.processes = openProcessList();
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      filename: new URL('./thread.js', import.meta.url).href,
      minThreads: Math.min(2, this.threads),
      maxThreads: this.threads,
      idleTimeout: Number.POSITIVE_INFINITY,
      workerData: { processes: this.processes },
      // Flags such as --input-type are the caller's own, and would stop a thread from starting.
      execArgv: process.execArgv.filter((flag) => /^--(cpu-prof|enable-source-maps)/.test(flag)),
      // The hot loop makes no garbage, so a small nursery costs nothing and keeps memory flat.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // A thread that dies while idle is replaced, and no task is the worse for it.
    return pool.on('error', () => undefined);
  }

  /** Counts ticks, not the clock, so that a machine that slept has not timed anyone out. */
  private inspect(tick: number): void {
    for (const watch of this.watches) {
      const { heartbeat } = watch;
      const now = heartbeat.subarray(0, Heartbeat.Blocked).join();
      const blocked = heartbeat[Heartbeat.Blocked];
      // One write that lasts from tick to tick is held up by its reader. Many short ones are a strategy's loop.
      const excused = blocked !== 0 && blocked === watch.blocked;
      watch.still = now === watch.seen ? watch.still + (excused ? 0 : tick) : 0;
      watch.seen = now;
      watch.blocked = blocked;
      const loading = heartbeat[Heartbeat.Loading] > 0;
      const guarded = (heartbeat[Heartbeat.Guarded] >> (heartbeat[Heartbeat.Choice] & 3)) & 1;
      const limit = loading ? Math.max(LOADING_SECONDS, this.moveTimeout) : this.moveTimeout;
      if ((loading || guarded) && watch.still >= limit) {
        const cause = `took more than ${limit} s ${loading ? 'to load' : 'over one choice'} (--move-timeout)`;
        watch.abort.abort(new Stall(cause, heartbeat.slice()));
      }
    }
  }

  async run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]> {
    if (this.closing !== undefined) throw new Error('The threads have been closed.');
    this.pool ??= this.start();
    const pool = await this.pool;
    const watch: Watch = { heartbeat: createHeartbeat(), abort: new AbortController(), seen: '', blocked: 0, still: 0 };
    const { heartbeat, abort } = watch;
    this.watches.add(watch);
    let answer: Answer<K>;
    try {
      answer = await pool.run({ kind, input, heartbeat }, { signal: abort.signal });
    } catch (error) {
      if (abort.signal.aborted) throw abort.signal.reason;
      if (this.closing !== undefined || (heartbeat[Heartbeat.Loading] === 0 && heartbeat[Heartbeat.Guarded] === 0))
        throw error;
      throw new Stall(`brought down its thread: ${messageOf(error)}`, heartbeat);
    } finally {
      this.watches.delete(watch);
    }
    return unwrap(answer);
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    const { pool, processes } = this;
    if (pool === undefined || processes === undefined) return;
    clearInterval(this.watchdog);
    const seconds = this.watches.size > 0 ? GRACE.hurried : GRACE.done;
    await closeProcessList(processes, seconds, async () => (await pool).destroy());
  }
}
