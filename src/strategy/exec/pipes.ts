// Named pipes, which a playing thread can use itself. Through Node's own pipes each choice must wake two more
// threads, and that takes longer than a quick program does to answer.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../../base/errors.js';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

/** Our ends of a program's input and output. Neither blocks. */
export interface Pipes {
  readonly input: number;
  readonly output: number;
  /** The `Latch` of the input, which one thread may close while another would write. */
  readonly latch: Int32Array;
}

const enum Latch {
  Open,
  Writing,
  Closed,
}

/** Our ends, and the program's. Undefined on a system that cannot make named pipes. */
export function openPipes(): { ours: Pipes; theirs: [input: number, output: number] } | undefined {
  if (process.platform === 'win32') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'ludolab-'));
    const [questions, answers] = [join(folder, 'questions'), join(folder, 'answers')];
    if (spawnSync('mkfifo', [questions, answers], { stdio: 'ignore' }).status !== 0) return undefined;
    // A pipe's first end opens only if it is a reader that does not block, and the program's ends must block.
    const firstReader = openSync(questions, O_RDONLY | O_NONBLOCK);
    const input = openSync(questions, O_WRONLY | O_NONBLOCK);
    const output = openSync(answers, O_RDONLY | O_NONBLOCK);
    const theirs: [number, number] = [openSync(questions, O_RDONLY), openSync(answers, O_WRONLY)];
    closeSync(firstReader);
    return { ours: { input, output, latch: new Int32Array(new SharedArrayBuffer(4)) }, theirs };
  } catch {
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

/** Moves no bytes if the pipe is not ready, or if the program has gone, which the bridge then reports. */
function ifReady(move: () => number): number {
  // "Not ready" comes as an error, whose stack would cost more than the whole choice.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return move();
  } catch (error) {
    if (['EAGAIN', 'EINTR', 'EPIPE'].includes(String(codeOf(error)))) return 0;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Returns how many of the bytes the pipe took. */
export function writeTo({ input, latch }: Pipes, bytes: Buffer): number {
  if (Atomics.compareExchange(latch, 0, Latch.Open, Latch.Writing) !== Latch.Open) return 0;
  try {
    return ifReady(() => writeSync(input, bytes));
  } finally {
    Atomics.store(latch, 0, Latch.Open);
  }
}

/** Returns how many bytes were waiting. */
export function readFrom({ output }: Pipes, into: Buffer): number {
  return ifReady(() => readSync(output, into));
}

/** Waits out a write, since the next file to be opened may get the same number. */
export function closeInput({ input, latch }: Pipes): void {
  let was: Latch;
  do was = Atomics.compareExchange(latch, 0, Latch.Open, Latch.Closed);
  while (was === Latch.Writing);
  if (was === Latch.Open) closeSync(input);
}
