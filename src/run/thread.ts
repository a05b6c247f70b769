// The entry point of each thread in the pool.

import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { workerData } from 'piscina';
import { codeOf } from '../base/errors.js';
import { strayError } from '../play/fault.js';
import { shareChildList } from '../strategy/exec/program.js';
import { type Answer, type Kind, perform, type Task } from './tasks.js';

shareChildList(workerData.children);

// V8's usual budgets run out before the dice, the board and a strategy are all inlined into the game loop.
// The flags change speed only. They are set after the imports, since a changed flag voids V8's code cache.
setFlagsFromString('--max-inlined-bytecode-size=1000');
setFlagsFromString('--max-inlined-bytecode-size-cumulative=6000');
setFlagsFromString('--max-inlined-bytecode-size-absolute=8000');

/** Standard output is kept for results. A thread's own streams would also hold everything until its batch ends. */
function writeToStandardError(chunk: string | Uint8Array): boolean {
  let bytes = Buffer.from(chunk);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') break;
    }
  }
  return true;
}

process.stdout.write = process.stderr.write = writeToStandardError;

/** An error from a timer or a promise that a strategy left running, which no game can be blamed for. */
let stray: string | undefined;
process.on('uncaughtException', (error) => {
  stray ??= strayError(error);
});

export default async function work(task: Task): Promise<Answer<Kind>> {
  const answer = await perform(task);
  // Lets such errors surface, which they would not while the thread waits for work.
  await setImmediate();
  const refusal = stray;
  stray = undefined;
  return refusal === undefined ? answer : { refusal };
}
