// The programs that are running, listed in shared memory, so that the main thread can end them
// even when the thread that started them is stuck or gone.

import { spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

/** The first word is not a process: it turns 1 when the programs are to see the end of their input. */
export function createChildList(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * 16384));
}

const STARTING = -1;

/** A place for the id of a program that is about to start. Its thread is then given time to finish starting it. */
export function reserveSlot(children: Int32Array): number {
  let slot = 1;
  while (Atomics.compareExchange(children, slot, 0, STARTING) !== 0) slot++;
  return slot;
}

/** Ends a program and whatever it started, unless that has been done. */
export function endChild(children: Int32Array, pid: number): void {
  const slot = children.indexOf(pid, 1);
  if (slot < 0 || Atomics.compareExchange(children, slot, pid, 0) !== pid) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

const anyLeft = (children: Int32Array): boolean => children.subarray(1).some((pid) => pid !== 0);

export function endChildren(children: Int32Array): void {
  for (const pid of children.subarray(1)) if (pid > 0) endChild(children, pid);
}

export async function whenDismissed(children: Int32Array): Promise<void> {
  await Atomics.waitAsync(children, 0, 0).value;
}

/** Closes the programs' input and gives them time to save their work, then ends those that are left. */
export async function dismissChildren(children: Int32Array, seconds: number): Promise<void> {
  Atomics.store(children, 0, 1);
  Atomics.notify(children, 0);
  for (let waited = 0; waited < 100 * seconds && anyLeft(children); waited++) await setTimeout(10);
  if (!anyLeft(children)) return;
  endChildren(children);
  // Only the thread that started a process can collect it, and that thread is ended next.
  await setTimeout(20);
}

/** Seconds for a program to end by itself: after a run, and when one is being cut short. */
export const GRACE = { done: 2, hurried: 0.2 };
