// Long work on the main thread, done in steps so that Ctrl-C is heard between them.
import { setImmediate } from 'node:timers/promises';

export type Steps<Value> = Generator<undefined, Value, undefined>;

export function* mapInSteps<Item, Value>(items: Iterable<Item>, step: (item: Item) => Value): Steps<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    values.push(step(item));
    yield;
  }
  return values;
}

export function atOnce<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Pauses every 50 ms and calls `check`, which may throw to end the work. */
export async function withPauses<Value>(steps: Steps<Value>, check: () => void): Promise<Value> {
  try {
    for (let paused = performance.now(); ; ) {
      const { done, value } = steps.next();
      if (done) return value;
      if (performance.now() - paused < 50) continue;
      await setImmediate();
      check();
      paused = performance.now();
    }
  } finally {
    steps.return(undefined as Value);
  }
}
