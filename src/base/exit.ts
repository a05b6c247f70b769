import { Mistake } from './thrown.js';

let realExit = process.exit;
/** Loads that await can overlap, so the last one out restores. */
let depth = 0;

export function faultyExit(code?: unknown): never {
  throw new Mistake(`called process.exit(${code ?? ''})`);
}

function leave(): void {
  if (--depth === 0) process.exit = realExit;
}

/** Runs users' code with `process.exit` turned into a fault, so that it can be reported like any other. */
export function withoutExit<Value>(run: () => Value): Value {
  if (depth++ === 0) {
    realExit = process.exit;
    process.exit = faultyExit;
  }
  let result: Value | undefined;
  try {
    result = run();
    return result;
  } finally {
    if (result instanceof Promise) result.then(leave, leave);
    else leave();
  }
}
