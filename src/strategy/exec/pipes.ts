// Named pipes, which a playing thread can use itself. Through Node's own pipes each choice must wake two more
// threads, and that takes longer than a quick program does to answer.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../../base/errors.js';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

/** The most bytes in a line of a program's output. */
export const MOST_LINE = 1 << 16;

/** Our ends of a program's input and output. Neither blocks. */
export interface Pipes {
  readonly input: number;
  readonly output: number;
  /** Shared, since one thread may close the input while another would write. */
  readonly inputState: Int32Array;
}

const enum InputState {
  Open,
  Writing,
  Closed,
}

/** Our ends, and the program's. Undefined on a system without named pipes that every program can use. */
export function openPipes(): { ours: Pipes; theirs: [input: number, output: number] } | undefined {
  // On macOS, kqueue does not report the end of a named pipe, so a program in Node or Go would not see its input end.
  if (process.platform !== 'linux') return undefined;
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
    return { ours: { input, output, inputState: new Int32Array(new SharedArrayBuffer(4)) }, theirs };
  } catch {
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

/** Undefined if the pipe is not ready, and `gone` if its reader has. A program's going is for the supervisor to report. */
export function ifReady(move: () => number, gone?: number): number | undefined {
  // "Not ready" comes as an error, whose stack would cost more than the whole choice.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return move();
  } catch (error) {
    if (codeOf(error) === 'EPIPE') return gone;
    if (codeOf(error) === 'EAGAIN' || codeOf(error) === 'EINTR') return undefined;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Waking a thread takes longer than a quick program does to answer, so it stays awake this long. */
const AWAKE_MILLISECONDS = 0.3;
const LONGEST_SLEEP_MILLISECONDS = 20;

/** A pipe raises no event, so it is looked at again after a twentieth of the wait so far. Both are milliseconds. */
export function sleepAfter(waited: number): number {
  return waited < AWAKE_MILLISECONDS ? 0 : Math.min(waited / 20, LONGEST_SLEEP_MILLISECONDS);
}

/** Returns how many of the bytes the pipe took. */
export function writeTo({ input, inputState }: Pipes, bytes: Buffer): number {
  if (Atomics.compareExchange(inputState, 0, InputState.Open, InputState.Writing) !== InputState.Open) return 0;
  try {
    return ifReady(() => writeSync(input, bytes)) ?? 0;
  } finally {
    Atomics.store(inputState, 0, InputState.Open);
  }
}

/** Returns how many bytes were waiting, or null if the program has closed its output. */
export function readFrom({ output }: Pipes, into: Buffer): number | null {
  const bytes = ifReady(() => readSync(output, into));
  return bytes === 0 && into.length > 0 ? null : (bytes ?? 0);
}

/** Waits out a write, since the next file to be opened may get the same number. */
export function closeInput({ input, inputState }: Pipes): void {
  let was: InputState;
  do was = Atomics.compareExchange(inputState, 0, InputState.Open, InputState.Closed);
  while (was === InputState.Writing);
  if (was === InputState.Open) closeSync(input);
}
