import { AsyncLocalStorage } from 'node:async_hooks';
import { shellWord } from '../../base/shell.js';
import type { Entrant, Limits, ProgramSource } from '../../play/matchup.js';
import { Connection, type Supervisor, startSupervisor } from './connection.js';
import type { Declaration } from './protocol.js';

/** Processes that no game needs now are kept, in case a later matchup does, only within these limits. */
const KEPT = { processes: 3, idleSeconds: 10 };

/** What tells one process from another. Parameters do not, since they are in each line. */
export type ProgramEntrant = Pick<Entrant, 'label' | 'source' | 'fingerprint' | 'checking' | 'instance'>;

export function processKey({ label, source, fingerprint, checking, instance }: ProgramEntrant): string {
  return JSON.stringify([label, source, fingerprint, checking === true, instance]);
}

/** A script's output is unbuffered, so that it need not flush. */
function commandOf({ command, script }: ProgramSource): string {
  if (script === undefined) return command;
  return [process.env.LUDOLAB_PYTHON || 'python3', '-u', `./${script}`].map(shellWord).join(' ');
}

interface Process {
  readonly connection: Connection;
  /** The game that it was last asked about. */
  game?: string;
  lastNeeded: number;
}

/** The programs of one playing thread: a process for each entrant, started at its first question. */
export class Programs {
  /** What each program said of itself, so that no process is started just to ask again. */
  readonly declarations = new Map<string, Declaration>();
  private readonly running = new Map<string, Process>();
  private supervisor: Supervisor | undefined;

  constructor(private readonly processList: () => Int32Array) {}

  find(key: string): Process | undefined {
    return this.running.get(key);
  }

  start(key: string, source: ProgramSource): Process {
    this.supervisor ??= startSupervisor(this.processList());
    const process = {
      connection: new Connection(this.supervisor, commandOf(source), source.folder, currentTask().limits),
      lastNeeded: performance.now(),
    };
    this.running.set(key, process);
    return process;
  }

  /** Lets a process save its work and end. */
  close(key: string): void {
    this.running.get(key)?.connection.close();
    this.running.delete(key);
  }

  kill(key: string): void {
    this.running.get(key)?.connection.kill();
    this.running.delete(key);
  }

  /** Makes room for these entrants, by closing the processes that have been idle longest. */
  prepareFor(entrants: readonly ProgramEntrant[]): void {
    if (this.running.size === 0) return;
    const now = performance.now();
    const needed = entrants.filter(({ source }) => source.kind === 'program').map(processKey);
    let room = KEPT.processes - needed.length;
    for (const [key, process] of [...this.running].sort(([, a], [, b]) => b.lastNeeded - a.lastNeeded)) {
      if (needed.includes(key)) process.lastNeeded = now;
      else if (room-- <= 0 || now - process.lastNeeded > 1000 * KEPT.idleSeconds) this.close(key);
    }
  }

  async endSupervisor(): Promise<void> {
    await this.supervisor?.thread.terminate();
  }
}

/** What a program's player needs of the task that it plays in. */
export interface ProgramTask {
  readonly programs: Programs;
  readonly heartbeat: Int32Array;
  readonly limits: Limits;
  /** Runs something that blocks, so that Ctrl-C can break into it. */
  readonly interruptible: <Value>(run: () => Value) => Value;
  /** The number of the matchup being played, which is part of a game's `id`. */
  matchup: number;
  /** For each label, null once its program has answered a choice; until then, how it last died. */
  readonly unanswered: Map<string, string | null>;
}

/** With `threads: 0` the tasks of several calls take turns on one thread, and each call has its own programs. */
const tasks = new AsyncLocalStorage<ProgramTask>();

export function withPrograms<Value>(task: Omit<ProgramTask, 'matchup' | 'unanswered'>, run: () => Value): Value {
  return tasks.run({ ...task, matchup: 0, unanswered: new Map() }, run);
}

export function currentTask(): ProgramTask {
  const task = tasks.getStore();
  if (task === undefined) throw new Error('A program was asked outside a task.');
  return task;
}
