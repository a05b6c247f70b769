// Runs a user's game where it could hang the calling thread, end the process, or spoil its seeded results.
import { withoutExit } from '../../base/exit.js';
import { Mistake } from '../../base/thrown.js';
import { withTimeLimit } from '../../base/time-limit.js';
import { failedCall, inCall } from './calls.js';

/** Loading compiles the user's file and may build its tables. */
const LOADING_SECONDS = 20;

/** Makes `Math.random` throw whenever `forbidden` says so. A strategy may still use it. */
export function withoutRandom<Value>(run: () => Value, forbidden = inCall): Value {
  const { random } = Math;
  // A file may keep this function, so it goes on guarding the calls to its rules.
  let running = true;
  Math.random = () => {
    if (!(running ? forbidden() : inCall())) return random();
    throw new Mistake('used Math.random, which no seed can repeat,');
  };
  try {
    return run();
  } finally {
    running = false;
    Math.random = random;
  }
}

/** Standard output is kept for results. */
function printingToStandardError<Value>(run: () => Value): Value {
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return run();
  } finally {
    process.stdout.write = write;
  }
}

export function hangCause(seconds: number): string {
  return `took more than ${seconds} s (--move-timeout)`;
}

/** Breaks off play after so many seconds, and blames the call to the rules that it was in. */
export function upToHang<Value>(seconds: number, cause: string, play: () => Value): Value {
  return withTimeLimit(seconds, play, () => {
    throw failedCall(cause);
  });
}

/** Plays in the calling thread, for at most so many seconds. */
export function guarded(seconds: number, play: () => void): void {
  printingToStandardError(() => withoutExit(() => withoutRandom(() => upToHang(seconds, hangCause(seconds), play))));
}

/** Runs a game's code before there is a position: its file, its `create`, its picture. */
export function preparing<Value>(run: () => Value): Value {
  const late = (): never => {
    throw new Mistake(`took more than ${LOADING_SECONDS} s to load`);
  };
  const timed = (): Value => withTimeLimit(LOADING_SECONDS, run, late);
  return printingToStandardError(() => withoutExit(() => withoutRandom(timed, () => true)));
}
