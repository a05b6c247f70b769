import { writeSync } from 'node:fs';
import { codeOf } from '../base/errors.js';
import { Heartbeat } from '../play/heartbeat.js';

const pause = new Int32Array(new SharedArrayBuffer(4));
let writes = 0;

/** Writes what a strategy prints, at once. The heartbeat says so, since a paused pager may hold a write for ever. */
export function writeStandardError(printed: Uint8Array, heartbeat: Int32Array): void {
  heartbeat[Heartbeat.Blocked] = ++writes;
  for (let bytes = printed; bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') break;
      Atomics.wait(pause, 0, 0, 1);
    }
  }
  heartbeat[Heartbeat.Blocked] = 0;
}
