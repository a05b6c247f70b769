// V8's usual budgets run out before the dice, the board and a strategy are all inlined into the game loop. Larger
// ones save up to a tenth of the processor time of `compare` on strategy files, and change no result.
// Flags hold for the whole process, so only the command allows them: a program that calls the library keeps its own.
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const ALLOWED = 'ludolab: may set V8 flags';

/** Holds for the threads started from now on. */
export function allowMoreInlining(): void {
  setEnvironmentData(ALLOWED, true);
}

/** For a thread to call after its imports, since a changed flag voids V8's code cache. */
export function inlineMoreIfAllowed(): void {
  if (getEnvironmentData(ALLOWED) !== true) return;
  setFlagsFromString('--max-inlined-bytecode-size=1000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=6000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=8000');
}
