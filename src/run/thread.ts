// The entry point of each thread in the pool.

import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { workerData } from 'piscina';
import { strayError } from '../play/fault.js';
import { createHeartbeat } from '../play/heartbeat.js';
import { Programs } from '../strategy/exec/programs.js';
import { writeStandardError } from '../strategy/standard-error.js';
import { Tables } from './tables.js';
import { type Answer, type Kind, perform, type Task } from './tasks.js';

const programs = new Programs(() => workerData.processes);
const tables = new Tables();

// V8's usual budgets run out before the dice, the board and a strategy are all inlined into the game loop.
// The flags change speed only. They are set after the imports, since a changed flag voids V8's code cache.
setFlagsFromString('--max-inlined-bytecode-size=1000');
setFlagsFromString('--max-inlined-bytecode-size-cumulative=6000');
setFlagsFromString('--max-inlined-bytecode-size-absolute=8000');

let heartbeat = createHeartbeat();

type Written = () => void;

/** Standard output is kept for results. A thread's own streams would also hold everything until its batch ends. */
function write(chunk: string | Uint8Array, encoding?: BufferEncoding | Written, written?: Written): boolean {
  if (typeof encoding === 'function') return write(chunk, undefined, encoding);
  writeStandardError(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk, heartbeat);
  if (written !== undefined) process.nextTick(written);
  return true;
}

process.stdout.write = process.stderr.write = write;

/** An error from a timer or a promise that a strategy left running, which no game can be blamed for. */
let stray: string | undefined;
process.on('uncaughtException', (error) => {
  stray ??= strayError(error);
});

export default async function work(task: Task): Promise<Answer<Kind>> {
  heartbeat = task.heartbeat;
  const answer = await perform(task, programs, tables);
  // Lets such errors surface, which they would not while the thread waits for work.
  await setImmediate();
  const refusal = stray;
  stray = undefined;
  return refusal === undefined ? answer : { refusal };
}
