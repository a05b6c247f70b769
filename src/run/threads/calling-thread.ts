import { setImmediate } from 'node:timers/promises';
import { breakable } from '../../base/time-limit.js';
import { createHeartbeat } from '../../play/heartbeat.js';
import { closeProcessList, GRACE, openProcessList } from '../../strategy/exec/process-list.js';
import { Programs } from '../../strategy/exec/programs.js';
import { Tables } from './tables.js';
import { type Inputs, type Interruptible, type Kind, type Outputs, perform } from './tasks.js';
import { type Runner, unwrap } from './watched-threads.js';

/** Lets Ctrl-C break into a strategy that never returns, which would otherwise keep its handler from running. */
const untilCtrlC: Interruptible = (play) => {
  if (process.listenerCount('SIGINT') === 0) return play();
  return breakable({ breakOnSigint: true }, play, (error) => {
    process.emit('SIGINT', 'SIGINT');
    throw error;
  });
};

/** Plays in the calling thread, one task at a time. There is no timeout. */
export class CallingThread implements Runner {
  private latest: Promise<unknown> = Promise.resolve();
  private closing: Promise<void> | undefined;
  private readonly tables = new Tables();
  private busy = 0;
  private processes: Int32Array | undefined;
  private readonly programs = new Programs(() => (this.processes = openProcessList()));

  run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]> {
    const output = this.latest.then(async () => {
      // Timers and signals get their turn between tasks.
      await setImmediate();
      if (this.closing !== undefined) throw new Error('The run has been closed.');
      const ours = 'matchup' in input && input.matchup.entrants.every(({ source }) => source.kind === 'built-in');
      const task = { kind, input, heartbeat: createHeartbeat() };
      return unwrap(await perform(task, this.programs, this.tables, ours ? undefined : untilCtrlC));
    });
    this.busy++;
    const settle = (): number => this.busy--;
    this.latest = output.then(settle, settle);
    return output;
  }

  /** Its one task cannot be broken off. */
  async restart(): Promise<void> {}

  close(): Promise<void> {
    this.closing ??= this.endPrograms();
    return this.closing;
  }

  private async endPrograms(): Promise<void> {
    if (this.processes === undefined) return;
    const seconds = this.busy > 0 ? GRACE.hurried : GRACE.done;
    await closeProcessList(this.processes, seconds, () => this.programs.endSupervisor());
  }
}
