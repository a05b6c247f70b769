// A thread that starts and watches the programs of one playing thread, which never returns to its event loop.
// Where there are no named pipes, it also relays the questions and the answers.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { memoryCause } from '../../play/matchup.js';
import { writeStandardError } from '../standard-error.js';
import { killIfOrphaned } from './orphans.js';
import { closeInput, MOST_LINE, openPipes, type Pipes, readFrom } from './pipes.js';
import { isClosing, killGroup, reserveSlot, whenClosing } from './process-list.js';

export interface SupervisorData {
  readonly processes: Int32Array;
  /** Only says when this thread is blocked on standard error. */
  readonly heartbeat: Int32Array;
}

export interface StartRequest {
  readonly command: string;
  readonly folder: string;
  readonly memoryLimit?: number;
  /** Whether its standard error is kept from the terminal. */
  readonly isSilenced: boolean;
  /** Carries this program's requests and events. */
  readonly port: MessagePort;
  /** Goes up with each event, so that a blocked thread can wait for one. */
  readonly eventCount: Int32Array;
}

export type ProgramRequest = 'close input' | 'output closed' | 'kill' | { readonly write: string };

export type ProgramEvent =
  | { readonly started: Pipes | 'relayed' }
  | { readonly printed: Uint8Array }
  /** An end that depends on timing or on the machine is not `repeatable`. */
  | { readonly ended: string; readonly repeatable: boolean; readonly lastError: string }
  /** An error of our own. */
  | { readonly failed: unknown };

/** How far apart a program's exit and the end of its output may be noticed. */
const EXIT_MILLISECONDS = 500;

const { processes, heartbeat }: SupervisorData = workerData;
const running = new Set<Program>();

function report({ port, eventCount }: StartRequest, event: ProgramEvent): void {
  port.postMessage(event);
  Atomics.add(eventCount, 0, 1);
  Atomics.notify(eventCount, 0);
}

/** The line of a program's standard error that most likely says why it died, and where if it is Python. */
function lastErrorIn(text: string, folder: string): string {
  const lines = text.trim().split('\n');
  const error = (lines.findLast((line) => /^\S*(error|exception|panic)/i.test(line)) ?? lines[lines.length - 1]).trim();
  const frames = [...text.matchAll(/^ *File "([^<].*)", line (\d+)/gm)].map(
    ([, file, line]) => `${resolve(folder, file)}:${line}`,
  );
  const own = frames.findLast((frame) => frame.startsWith(folder));
  return own === undefined ? error : `${error} at ${own}`;
}

/** A process's megabytes in memory, where Linux tells. */
function sizeOf(pid: number): number {
  try {
    return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

/** Some shells stay beside even a single command, and hold its output open after it has closed it. */
function replacingShell(command: string): string {
  const unquoted = command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, '_').replace(/[<>]&/g, '>');
  const needsShell = /[;&|()\n]|^(\S*[=<>]|(exec|exit|command|eval|source|read|time|cd|[.:!])(\s|$))/.test(unquoted);
  return needsShell ? command : `exec ${command}`;
}

class Program {
  private readonly slot = reserveSlot(processes);
  private pipes = openPipes();
  private readonly child: ChildProcess;
  private relayed = 0;
  private errors = '';
  private exited = false;
  private draining: NodeJS.Timeout | undefined;

  constructor(private readonly request: StartRequest) {
    const theirs = this.pipes?.theirs;
    // In a group of its own, so that it can be killed with all that it starts, and Ctrl-C comes to us alone.
    const detached = process.platform !== 'win32';
    const stdio = [...(theirs ?? (['pipe', 'pipe'] as const)), 'pipe' as const];
    const child = spawn(detached ? replacingShell(request.command) : request.command, {
      cwd: request.folder,
      shell: true,
      detached,
      stdio,
    });
    this.child = child;
    for (const end of theirs ?? []) closeSync(end);
    Atomics.store(processes, this.slot, child.pid ?? 0);
    if (child.pid !== undefined) running.add(this);
    listGroups();
    child.stdin?.on('error', () => undefined);
    child.stdout?.on('end', () => this.outputClosed());
    child.stdout?.on('data', (printed: Buffer) => {
      // A program that prints without end is not read beyond the longest line.
      if (this.relayed < MOST_LINE) this.report({ printed });
      this.relayed += printed.length;
    });
    child.stderr?.on('data', (printed: Buffer) => {
      this.errors = `${this.errors}${printed}`.slice(-4000);
      if (!request.isSilenced) writeStandardError(printed, heartbeat);
    });
    child.on('error', (error) => this.reportEnd(`could not be started: ${error.message}`, false));
    child.on('exit', () => {
      if (detached) this.kill();
      this.exited = true;
      // Something that it started may have left the group, and hold these open.
      const close = (): unknown => [child.stdout?.destroy(), child.stderr?.destroy()];
      setTimeout(() => setImmediate(close), EXIT_MILLISECONDS);
    });
    child.on('close', (status, signal) => this.closed(status, signal));
    request.port.on('message', (message: ProgramRequest) => this.handle(message));
    this.report({ started: this.pipes?.ours ?? 'relayed' });
    if (request.memoryLimit !== undefined) this.limitMemory(request.memoryLimit);
  }

  private limitMemory(megabytes: number): void {
    const timer = setInterval(() => {
      if (!running.has(this)) return clearInterval(timer);
      if (sizeOf(this.pid) <= megabytes) return;
      this.reportEnd(memoryCause(megabytes), false);
      this.kill();
    }, 20);
  }

  get pid(): number {
    return this.child.pid as number;
  }

  private handle(request: ProgramRequest): void {
    if (request === 'close input') this.closeInput();
    else if (request === 'output closed') this.outputClosed();
    else if (request === 'kill') this.release();
    else if (!isClosing(processes)) {
      this.relayed = 0;
      this.child.stdin?.write(request.write);
    }
  }

  private report(event: ProgramEvent): void {
    // The end of a program that was told to stop is no fault of its own.
    if (!isClosing(processes)) report(this.request, event);
  }

  private reportEnd(ended: string, repeatable: boolean): void {
    this.report({ ended, repeatable, lastError: lastErrorIn(this.errors, this.request.folder) });
  }

  /** That is usually the first sign of an exit, whose status says more. */
  private outputClosed(): void {
    const tell = (): unknown => this.exited || this.reportEnd('closed its output without answering', false);
    setTimeout(() => setImmediate(tell), EXIT_MILLISECONDS);
  }

  private closed(status: number | null, signal: NodeJS.Signals | null): void {
    if (!running.delete(this)) return;
    listGroups();
    Atomics.store(processes, this.slot, 0);
    // The shell reports a signal as 128 plus its number. Being killed is the machine's doing, not the strategy's.
    const killed = signal === 'SIGKILL' || signal === 'SIGTERM' || status === 137 || status === 143;
    this.reportEnd(`${signal ? `was ended by ${signal}` : `exited with status ${status}`} without answering`, !killed);
  }

  private closeInput(): void {
    if (this.pipes !== undefined) closeInput(this.pipes.ours);
    this.child.stdin?.end();
  }

  /** What it prints as it saves its work is thrown away, so that it cannot block. */
  finish(): void {
    const { pipes } = this;
    const discarded = Buffer.alloc(MOST_LINE);
    this.closeInput();
    if (pipes !== undefined) this.draining = setInterval(() => readFrom(pipes.ours, discarded), 1);
  }

  private release(): void {
    this.kill();
    this.closeInput();
    clearInterval(this.draining);
    if (this.pipes !== undefined) closeSync(this.pipes.ours.output);
    this.pipes = undefined;
    this.request.port.close();
  }

  private kill(): void {
    if (!this.exited && running.has(this)) killGroup(this.pid);
  }
}

function listGroups(): void {
  killIfOrphaned([...running].map(({ pid }) => pid));
}

void whenClosing(processes).then(() => {
  for (const program of running) program.finish();
});

parentPort?.on('message', (request: StartRequest) => {
  try {
    if (!isClosing(processes)) new Program(request);
  } catch (failed) {
    report(request, { failed });
  }
});
