// A helper thread that starts and watches one program, since a playing thread never returns to its event loop.
// Where there are no named pipes, it also carries the questions and the answers.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { type MessagePort, workerData } from 'node:worker_threads';
import { endChild, reserveSlot, whenDismissed } from './children.js';
import { closeInput, openPipes, type Pipes, readFrom } from './pipes.js';

export interface BridgeData {
  readonly command: string;
  readonly folder: string;
  readonly port: MessagePort;
  /** Counts the pieces of news, so that a blocked thread can wait for one. */
  readonly bell: Int32Array;
  readonly children: Int32Array;
}

export type Order = 'start' | 'end input' | 'end' | { readonly question: string };

export type News =
  | { readonly started: Pipes | 'relayed' }
  | { readonly printed: Uint8Array }
  /** An `unruly` end depends on timing or on the machine, so a repeat might not show it again. */
  | { readonly ended: string; readonly unruly: boolean };

/** Far more than any answer. A program that prints without end is not read beyond it. */
const MOST_RELAYED = 1 << 16;

const { command, folder, port, bell, children }: BridgeData = workerData;

class Program {
  private readonly slot = reserveSlot(children);
  private readonly pipes = openPipes();
  private readonly child: ChildProcess;
  private relayed = 0;
  private ended = false;

  constructor() {
    const theirs = this.pipes?.theirs;
    // In a group of its own, so that it can be ended with all that it starts, and Ctrl-C comes to us alone.
    const detached = process.platform !== 'win32';
    const stdio = [...(theirs ?? (['pipe', 'pipe'] as const)), 'inherit' as const];
    this.child = spawn(command, { cwd: folder, shell: true, detached, stdio });
    for (const end of theirs ?? []) closeSync(end);
    Atomics.store(children, this.slot, this.child.pid ?? 0);
    this.child.stdin?.on('error', () => undefined);
    this.child.stdout?.on('data', (printed: Buffer) => {
      if (this.relayed < MOST_RELAYED) this.tell({ printed });
      this.relayed += printed.length;
    });
    this.child.on('error', (error) => this.tell({ ended: `could not be started: ${error.message}`, unruly: true }));
    this.child.on('close', (status, signal) => {
      // The shell reports a signal as 128 plus its number. Being killed is the machine's doing, not the strategy's.
      const unruly = signal === 'SIGKILL' || signal === 'SIGTERM' || status === 137 || status === 143;
      const end = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      this.tell({ ended: `${end} without answering`, unruly });
      this.kill();
    });
    this.tell({ started: this.pipes?.ours ?? 'relayed' });
  }

  private tell(news: News): void {
    // The end of a program that was told to stop is no fault of its own.
    if (this.ended || isDismissed()) return;
    port.postMessage(news);
    Atomics.add(bell, 0, 1);
    Atomics.notify(bell, 0);
  }

  relay(question: string): void {
    this.relayed = 0;
    this.child.stdin?.write(question);
  }

  endInput(): void {
    if (this.pipes !== undefined) closeInput(this.pipes.ours);
    this.child.stdin?.end();
  }

  /** What it prints as it saves its work is thrown away, so that it cannot block. */
  dismiss(): void {
    const { pipes } = this;
    const bin = Buffer.alloc(MOST_RELAYED);
    this.endInput();
    if (pipes !== undefined) setInterval(() => this.ended || readFrom(pipes.ours, bin), 1);
  }

  end(): void {
    this.ended = true;
    this.kill();
    this.endInput();
    if (this.pipes !== undefined) closeSync(this.pipes.ours.output);
    this.child.stdout?.destroy();
  }

  private kill(): void {
    if (this.child.pid !== undefined) endChild(children, this.child.pid);
  }
}

const isDismissed = (): boolean => Atomics.load(children, 0) !== 0;

let program: Program | undefined;

void whenDismissed(children).then(() => program?.dismiss());

port.on('message', (order: Order) => {
  if (order === 'end') {
    program?.end();
    program = undefined;
  } else if (!isDismissed()) {
    if (order === 'start') program = new Program();
    else if (order === 'end input') program?.endInput();
    else program?.relay(order.question);
  }
});
