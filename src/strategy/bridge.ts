// A helper thread that talks to one program. Strategies are synchronous and Node's pipes are not.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { parentPort, workerData } from 'node:worker_threads';
import { quoted } from '../base/text.js';
import { endChild, listChild, whenDismissed } from './children.js';
import { Mailbox, MOST_ANSWER, Reply } from './mailbox.js';

export interface BridgeData {
  readonly command: string;
  readonly folder: string;
  readonly memory: SharedArrayBuffer;
  readonly children: Int32Array;
}

const { command, folder, memory, children }: BridgeData = workerData;
const mailbox = new Mailbox(memory);

class Program {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private asked = false;
  private dismissed = false;
  private heard = '';
  private failure: [Reply, string] | undefined;

  constructor() {
    // In a group of its own, so that it can be ended with all that it starts, and Ctrl-C comes to us alone.
    const detached = process.platform !== 'win32';
    this.child = spawn(command, { cwd: folder, shell: true, detached, stdio: ['pipe', 'pipe', 'inherit'] });
    if (this.child.pid !== undefined) listChild(children, this.child.pid);
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.hear(chunk));
    this.child.on('error', (error) => this.fail(Reply.Unruly, `could not be started: ${error.message}`));
    this.child.on('close', (status, signal) => {
      // The shell reports a signal as 128 plus its number. Being killed is the machine's doing, not the strategy's.
      const killed = signal === 'SIGKILL' || signal === 'SIGTERM' || status === 137 || status === 143;
      const end = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      this.fail(killed ? Reply.Unruly : Reply.Failed, `${end} without answering`);
    });
  }

  ask(line: string): void {
    if (this.failure !== undefined) {
      mailbox.post(...this.failure);
      return;
    }
    this.asked = true;
    this.child.stdin.write(line);
  }

  dismiss(): void {
    this.dismissed = true;
    this.child.stdin.end();
  }

  end(): void {
    if (this.child.pid !== undefined) endChild(children, this.child.pid);
    this.child.stdout.destroy();
  }

  private hear(chunk: string): void {
    if (this.dismissed) return;
    this.heard += chunk;
    const end = this.heard.indexOf('\n');
    if (this.asked && end >= 0) {
      this.asked = false;
      mailbox.post(Reply.Answer, this.heard.slice(0, end).trim());
      this.heard = this.heard.slice(end + 1);
    }
    if (this.asked) {
      if (this.heard.length > MOST_ANSWER) this.fail(Reply.Failed, 'printed without ending its line');
    } else if (this.heard !== '') {
      this.fail(Reply.Unruly, `printed ${quoted(this.heard)} unasked; other output belongs on standard error`);
    }
  }

  private fail(reply: Reply, cause: string): void {
    this.failure ??= [reply, cause];
    this.end();
    if (this.asked) mailbox.post(...this.failure);
    this.asked = false;
  }
}

let program: Program | undefined;

void whenDismissed(children).then(() => program?.dismiss());

// A line is a question. Null ends the program after a fault, so that the next question meets a fresh one.
parentPort?.on('message', (line: string | null) => {
  if (line === null) {
    program?.end();
    program = undefined;
  } else if (Atomics.load(children, 0) === 0) {
    program ??= new Program();
    program.ask(line);
  }
});
