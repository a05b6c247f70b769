import type { Piscina } from 'piscina';
import { codeOf, InputError, messageOf } from '../../base/errors.js';
import { GameError } from '../../games/file/calls.js';
import { hangCause } from '../../games/file/guards.js';
import { createHeartbeat, Heartbeat } from '../../play/heartbeat.js';
import { limitsOf } from '../../play/matchup.js';
import { closeProcessList, GRACE, openProcessList } from '../../strategy/exec/process-list.js';
import type { Answer, Inputs, Kind, Outputs, Task } from './tasks.js';

/** Runs tasks: on threads, or in the calling one. */
export interface Runner {
  /** Rejects with an `InputError` if a strategy cannot be loaded, and with a `Stall` if its thread hangs or dies. */
  run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]>;
  /** Ends the tasks in hand, each with the `reason` for its heartbeat. Later ones get new threads. */
  restart(reason: (heartbeat: Int32Array) => Error): Promise<void>;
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

/** A thread was ended for the memory that it, or its process, had come to use. */
export class OutOfMemory extends Error {
  readonly hadBegun: boolean;

  constructor(heartbeat: Int32Array) {
    super('The memory ran out.');
    this.hadBegun = heartbeat[Heartbeat.Game] + heartbeat[Heartbeat.Loading] > 0;
  }
}

export function unwrap<K extends Kind>(answer: Answer<K>): Outputs[K] {
  if ('refusal' in answer) throw new InputError(answer.refusal);
  if ('gameError' in answer) throw new GameError(answer.gameError);
  return answer.output;
}

interface Watch {
  readonly heartbeat: Int32Array;
  readonly abort: AbortController;
  seen: string;
  blocked: number;
  still: number;
  /** The call to a game's rules that was last seen, and for how long it has been. */
  call: number;
  inCall: number;
}

/** Loading compiles the user's file and may build its tables, so it gets at least this many seconds. */
const LOADING_SECONDS = 20;

/** Others, such as --input-type, are the caller's own, and would stop a thread from starting. */
function flagsForThreads(flags: readonly string[]): string[] {
  const isValue = (at: number): boolean => /^--cpu-prof-(dir|name|interval)$/.test(flags[at - 1]);
  return flags.filter((flag, at) => /^--(cpu-prof|enable-source-maps)/.test(flag) || isValue(at));
}

/** A piscina pool, with a watchdog that ends a thread whose heartbeat has stopped inside a user's strategy or game. */
export class Threads implements Runner {
  private pool: Promise<Piscina> | undefined;
  private closing: Promise<void> | undefined;
  private restarting: Promise<void> | undefined;
  private processes: Int32Array | undefined;
  private readonly watches = new Set<Watch>();
  private watchdog: NodeJS.Timeout | undefined;
  private spare: Threads | undefined;
  private epoch = 0;
  private hang: Promise<GameError> | undefined;

  constructor(
    private readonly threads: number,
    private readonly moveTimeout: number,
    private readonly heapMegabytes?: number,
  ) {}

  /** Later tasks find nothing that earlier ones loaded, since its files may have been edited. */
  forget(): void {
    this.epoch++;
  }

  private async start(): Promise<Piscina> {
    const tick = Math.min(0.25, this.moveTimeout / 4);
    this.watchdog = setInterval(() => this.inspect(tick), 1000 * tick).unref();
    this.processes = openProcessList();
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      filename: new URL('./entry-point.js', import.meta.url).href,
      minThreads: Math.min(2, this.threads),
      maxThreads: this.threads,
      idleTimeout: Number.POSITIVE_INFINITY,
      workerData: { processes: this.processes },
      execArgv: flagsForThreads(process.execArgv),
      // The hot loop makes no garbage, so a small nursery costs nothing and keeps memory flat.
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: this.heapMegabytes },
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
      const overdue = (loading || guarded) && watch.still >= limit;
      const call = heartbeat[Heartbeat.Rules];
      watch.inCall = call % 2 !== 0 && call === watch.call ? watch.inCall + (excused ? 0 : tick) : 0;
      watch.call = call;
      // A strategy is not to blame for the time that its question to the rules takes.
      if (watch.inCall >= this.moveTimeout) {
        watch.abort.abort(new GameError(`The game's rules ${hangCause(this.moveTimeout)}.`));
      } else if (overdue && watch.inCall === 0) {
        const cause = `took more than ${limit} s ${loading ? 'to load' : 'over one choice'} (--move-timeout)`;
        watch.abort.abort(new Stall(cause, heartbeat.slice()));
      }
    }
  }

  /** A hung thread cannot say where it is, so a spare one does its task again and is broken off as late. */
  private async locate(kind: Kind, input: Inputs[Kind], seconds: number, unplaced: GameError): Promise<GameError> {
    this.spare = new Threads(1, 2 * seconds + LOADING_SECONDS);
    const again = this.spare.run(kind, input, { seconds, cause: hangCause(this.moveTimeout) });
    const found: unknown = await again.catch((error) => error);
    return found instanceof GameError ? found : unplaced;
  }

  async run<K extends Kind>(kind: K, input: Inputs[K], hang?: Task['hang']): Promise<Outputs[K]> {
    while (this.restarting !== undefined) await this.restarting;
    if (this.closing !== undefined) throw new Error('The threads have been closed.');
    this.pool ??= this.start();
    const [heartbeat, abort, began] = [createHeartbeat(), new AbortController(), performance.now()];
    const watch: Watch = { heartbeat, abort, seen: '', blocked: 0, still: 0, call: 0, inCall: 0 };
    this.watches.add(watch);
    let answer: Answer<K>;
    try {
      answer = await (await this.pool).run(
        { kind, input, heartbeat, hang, epoch: this.epoch },
        { signal: abort.signal },
      );
    } catch (error) {
      const { aborted, reason } = abort.signal;
      if (reason instanceof GameError && hang === undefined && this.closing === undefined) {
        this.hang ??= this.locate(kind, input, (performance.now() - began) / 1000, reason);
        throw await this.hang;
      }
      if (aborted) throw reason;
      if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' && limitsOf(input).memoryLimit) throw new OutOfMemory(heartbeat);
      if (this.closing !== undefined || (heartbeat[Heartbeat.Loading] === 0 && heartbeat[Heartbeat.Guarded] === 0))
        throw error;
      throw new Stall(`brought down its thread: ${messageOf(error)}`, heartbeat);
    } finally {
      this.watches.delete(watch);
    }
    return unwrap(answer);
  }

  restart(reason: (heartbeat: Int32Array) => Error): Promise<void> {
    for (const { abort, heartbeat } of this.watches) abort.abort(reason(heartbeat));
    this.restarting ??= this.shutDown().then(() => {
      this.pool = this.restarting = undefined;
    });
    return this.restarting;
  }

  close(): Promise<void> {
    this.closing ??= this.restarting ?? this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    const { pool, processes } = this;
    if (pool === undefined || processes === undefined) return;
    clearInterval(this.watchdog);
    await this.spare?.close();
    const seconds = this.watches.size > 0 ? GRACE.hurried : GRACE.done;
    await closeProcessList(processes, seconds, async () => (await pool).destroy());
  }
}
