// The programs that are running, listed in shared memory, so that the main thread can end them
// even when the thread that started them is stuck or gone.

import { spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { atExit } from '../../base/at-exit.js';

/** Seconds for a program to end by itself: when it is no longer needed, and when a run is cut short. */
export const GRACE = { done: 2, hurried: 0.2 };

const STARTING = -1;

/** For each list that is open, what cancels its killing at exit. */
const cancels = new WeakMap<Int32Array, () => void>();

/** The first word is not a process: it turns 1 when the programs are to see the end of their input. */
export function openProcessList(): Int32Array {
  const list = new Int32Array(new SharedArrayBuffer(4 * 16384));
  cancels.set(
    list,
    atExit(() => killListed(list)),
  );
  return list;
}

/** A place for the id of a program that is about to start. Its thread is then given time to finish starting it. */
export function reserveSlot(list: Int32Array): number {
  let slot = 1;
  while (Atomics.compareExchange(list, slot, 0, STARTING) !== 0) slot++;
  return slot;
}

/** Kills a program and whatever it started. */
export function killGroup(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function killListed(list: Int32Array): void {
  for (const pid of list.subarray(1)) if (pid > 0) killGroup(pid);
}

export const isClosing = (list: Int32Array): boolean => Atomics.load(list, 0) !== 0;

export async function whenClosing(list: Int32Array): Promise<void> {
  await Atomics.waitAsync(list, 0, 0).value;
}

async function untilEmpty(list: Int32Array, seconds: number): Promise<void> {
  const anyLeft = (): boolean => list.subarray(1).some((pid) => pid !== 0);
  for (let waited = 0; waited < 100 * seconds && anyLeft(); waited++) await setTimeout(10);
}

/** Closes the programs' input, gives them time to save their work, kills those that are left, and ends their threads. */
export async function closeProcessList(
  list: Int32Array,
  seconds: number,
  endThreads: () => Promise<unknown>,
): Promise<void> {
  Atomics.store(list, 0, 1);
  Atomics.notify(list, 0);
  await untilEmpty(list, seconds);
  killListed(list);
  // Only the thread that started a process can collect it.
  await untilEmpty(list, 0.05);
  await endThreads();
  // One may have been just starting.
  killListed(list);
  cancels.get(list)?.();
}
