// Threads that outlive a call, so that many short ones pay for starting them once.
import { unlessAborted } from '../../base/abort.js';
import { InputError } from '../../base/errors.js';
import type { Pool } from '../../plan/options.js';
import type { Inputs, Kind } from './tasks.js';
import { type Runner, Threads } from './watched-threads.js';

function startsProgram(input: Inputs[Kind]): boolean {
  const entrants = 'matchup' in input ? input.matchup.entrants : 'spec' in input ? [input.spec] : [];
  return entrants.some(({ source }) => source.kind === 'program');
}

export class SharedThreads implements Pool {
  private kept: Threads;
  private latest: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    readonly threads: number,
    readonly moveTimeout: number,
  ) {
    this.kept = new Threads(threads, moveTimeout);
  }

  /** Calls take turns, each with all the threads and with nothing that an earlier one loaded. */
  lend<Value>(signal: AbortSignal | undefined, job: (runner: Runner) => Promise<Value>): Promise<Value> {
    if (this.closed) return Promise.reject(new InputError('The pool has been closed.'));
    const before = this.latest;
    const turn = unlessAborted(before, signal).then(() => job(this.runnerFor(signal)));
    this.latest = Promise.allSettled([before, turn]);
    return turn;
  }

  private runnerFor(signal: AbortSignal | undefined): Runner {
    const { kept } = this;
    const tasks = new Set<Promise<unknown>>();
    let spoilt = false;
    let closing: Promise<void> | undefined;
    kept.forget();
    const giveBack = async (): Promise<void> => {
      if (!spoilt && !signal?.aborted) await Promise.allSettled(tasks);
      if (!spoilt && !signal?.aborted) return;
      // Only the end of a thread stops its batch, and lets its programs save their work.
      this.kept = new Threads(this.threads, this.moveTimeout);
      await kept.close();
    };
    return {
      run: (kind, input) => {
        if (closing !== undefined) return Promise.reject(new Error('The threads have been given back.'));
        const output = kept.run(kind, input);
        spoilt ||= startsProgram(input);
        tasks.add(output);
        output.catch((error: unknown) => (spoilt ||= !(error instanceof InputError))).then(() => tasks.delete(output));
        return output;
      },
      restart: (reason) => kept.restart(reason),
      close: () => (closing ??= giveBack()),
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.latest;
    await this.kept.close();
  }
}
