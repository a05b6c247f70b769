// The programs that are running, listed in shared memory, so that the main thread can end them
// even when the thread that started them is stuck or gone.
import { spawnSync } from 'node:child_process';

export function createChildList(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * 16384));
}

export function listChild(children: Int32Array, pid: number): void {
  for (let slot = 0; slot < children.length; slot++) {
    if (Atomics.compareExchange(children, slot, 0, pid) === 0) return;
  }
}

/** Ends a program and whatever it started, unless that has been done. */
export function endChild(children: Int32Array, pid: number): void {
  const slot = children.indexOf(pid);
  if (slot < 0 || Atomics.compareExchange(children, slot, pid, 0) !== pid) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

export function endChildren(children: Int32Array): void {
  for (const pid of children.filter((listed) => listed > 0)) endChild(children, pid);
}
