// How `--dry-run` times its trials.
import { availableParallelism } from 'node:os';
import type { Machine } from '../../plan/read-options.js';

export const TRIAL_SECONDS = 6;

/** The threads that really work side by side. */
export const coresOf = (threads: number): number => Math.max(1, Math.min(threads, availableParallelism()));

/** At most `most` items, evenly spaced. */
export function spaced<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(items.length, most);
  return Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

/** One thread warms up once, and is not slowed by the others. */
export function forTrial<Given extends Machine>(machine: Given): Given {
  return { ...machine, threads: Math.min(1, machine.threads), pool: undefined };
}

/**
 * Does 1, 2, 4… units of some work for about `seconds`, and never more than `most` at once. Only the last try gives
 * the time of a unit, since code starts slow; `warmUp` is what the others took beyond that.
 */
export async function timeUnits(
  most: number,
  work: (units: number) => Promise<unknown>,
  seconds = TRIAL_SECONDS,
  now = (): number => performance.now() / 1000,
): Promise<{ each: number; warmUp: number }> {
  const began = now();
  for (let units = 1, done = 0; ; units = Math.min(most, 2 * units)) {
    const before = now();
    await work(units);
    const [last, spent] = [now() - before, now() - began];
    done += units;
    if (units >= most || spent + 2 * last > seconds) {
      return { each: last / units, warmUp: Math.max(0, spent - (done * last) / units) };
    }
  }
}
