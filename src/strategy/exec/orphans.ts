// Programs run in process groups of their own, so a signal that ends us at once (Ctrl-\, SIGKILL) would leave them
// running. A small shell outlives us: it is told the groups that are alive, and kills them when its input ends.
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { GRACE } from './process-list.js';

// It runs in the background, so that it is no child of a thread that may be gone before it.
const SCRIPT = `(while read -r line; do groups=$line; done <&3
[ -z "$groups" ] || { sleep ${GRACE.hurried}; kill -s KILL -- $groups; }) &`;

let input: Writable | undefined;

/** Names all the process groups that must not outlive this thread. */
export function killIfOrphaned(groups: readonly number[]): void {
  if (process.platform === 'win32') return;
  if (input === undefined) {
    const shell = spawn(SCRIPT, { shell: true, detached: true, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
    input = shell.on('error', () => undefined).stdio?.[3] as Writable | undefined;
    input?.on('error', () => undefined);
  }
  input?.write(`${groups.map((pid) => -pid).join(' ')}\n`);
}
