// Holds strategies' files to a limit of memory. They share a process, so its size can only raise the alarm: then all
// play stops, and each one that was playing is tried alone on a new thread.

import type { Batch } from '../../play/batch.js';
import { RANDOM } from '../../play/checks/behaviour.js';
import { createHeartbeat, Heartbeat } from '../../play/heartbeat.js';
import { entrantKey, type Limits, limitsOf, memoryCause } from '../../play/matchup.js';
import type { Inputs, Kind, Outputs } from './tasks.js';
import { OutOfMemory, type Runner, Stall, Threads } from './watched-threads.js';

const MEGABYTE = 2 ** 20;
/** The megabytes that a thread takes for itself. */
const THREAD = 100;
const LOOK_EVERY = 20;

/** Calls `passed` if the process comes to be so many megabytes larger than `from`. Gives what ends the watch. */
function watchSize(from: number, megabytes: number, passed: () => void): () => void {
  const timer = setInterval(() => process.memoryUsage.rss() > from + megabytes * MEGABYTE && passed(), LOOK_EVERY);
  return () => clearInterval(timer);
}

export class MemoryLimit implements Runner {
  private size: number | undefined;
  /** How many entrants' worth the process may grow by. It is raised when an alarm finds nobody at fault. */
  private room = 1;
  private trials: Promise<unknown> = Promise.resolve();
  private trial: Threads | undefined;
  private readonly guilty = new Set<string>();
  private isClosed = false;

  /** `limits` are for the tasks that have none of their own. */
  constructor(
    private readonly runner: Runner,
    private readonly threads: number,
    private readonly moveTimeout: number,
    private readonly limits?: Limits,
  ) {}

  async run<K extends Kind>(kind: K, given: Inputs[K]): Promise<Outputs[K]> {
    const input = this.limits === undefined ? given : { limits: this.limits, ...given };
    const limit = limitsOf(input).memoryLimit;
    if (limit === undefined || this.threads === 0) return this.runner.run(kind, input);
    const entrants = kind === 'batch' ? (input as Batch).matchup.entrants : [];
    for (;;) {
      await this.afterTrials();
      const known = entrants.findIndex((entrant) => this.guilty.has(entrantKey(entrant)));
      if (known >= 0) throw blamed(known, limit);
      this.size ??= process.memoryUsage.rss();
      const stop = watchSize(this.size, this.room * limit + this.threads * THREAD, () => this.alarm());
      try {
        return await this.runner.run(kind, input);
      } catch (error) {
        if (!(error instanceof OutOfMemory)) throw error;
        stop();
        this.alarm();
        if (!error.hadBegun) continue;
        const trial = this.trials.then(() =>
          kind === 'batch'
            ? this.tryAlone(input as Batch, limit)
            : kind !== 'solution' && this.passes(kind, input, limit),
        );
        this.trials = trial;
        if (!(await trial)) this.room++;
        else if (kind !== 'batch') throw blamed(0, limit);
      } finally {
        stop();
      }
    }
  }

  /** More may be added meanwhile. */
  private async afterTrials(): Promise<void> {
    const { trials } = this;
    await trials;
    if (trials !== this.trials) await this.afterTrials();
  }

  private alarm(): void {
    if (this.size === undefined) return;
    this.size = undefined;
    this.trials = this.trials.then(() => this.restart((heartbeat) => new OutOfMemory(heartbeat)));
  }

  /** Each plays `random`, for as many deals as its matchup has come to. Gives whether one passed the limit. */
  private async tryAlone({ matchup, firstDeal, deals }: Batch, limit: number): Promise<boolean> {
    for (const entrant of matchup.entrants.filter(({ source }) => source.kind === 'file')) {
      const alone = { ...matchup, entrants: [entrant, RANDOM], seats: [1, matchup.setup.players - 1] };
      const batch = { matchup: alone, firstDeal: 0, deals: firstDeal + deals, record: 'none' } as const;
      if (!this.guilty.has(entrantKey(entrant)) && !(await this.passes('batch', batch, limit))) continue;
      this.guilty.add(entrantKey(entrant));
      return true;
    }
    return false;
  }

  /** Whether a task passes the limit on a thread of its own. */
  private async passes(kind: Kind, input: Inputs[Kind], limit: number): Promise<boolean> {
    if (this.isClosed) return false;
    // With a heap of that size, garbage is collected before it could count.
    const trial = new Threads(1, this.moveTimeout, limit + THREAD / 2);
    this.trial = trial;
    const stop = watchSize(process.memoryUsage.rss(), limit + THREAD, () => {
      stop();
      void trial.restart((heartbeat) => new OutOfMemory(heartbeat));
    });
    const outcome = await trial.run(kind, input).catch((error: unknown) => error);
    stop();
    await trial.close();
    return outcome instanceof OutOfMemory;
  }

  restart: Runner['restart'] = (reason) => this.runner.restart(reason);

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.runner.close(), this.trial?.close()]);
  }
}

/** A stall at loading is put down to that entrant, whoever was to move. */
function blamed(entrant: number, limit: number): Stall {
  const heartbeat = createHeartbeat();
  heartbeat[Heartbeat.Loading] = 1 + entrant;
  return new Stall(memoryCause(limit), heartbeat);
}
