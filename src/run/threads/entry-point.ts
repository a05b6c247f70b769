// The entry point of each thread in the pool.

import { setImmediate } from 'node:timers/promises';
import { workerData } from 'piscina';
import { faultyExit } from '../../base/exit.js';
import { strayError, thrownCause } from '../../base/thrown.js';
import { call } from '../../games/file/calls.js';
import { upToHang } from '../../games/file/guards.js';
import { forgetGames } from '../../games/file/load.js';
import { type Batch, faultedBatch } from '../../play/batch.js';
import { createHeartbeat, Heartbeat } from '../../play/heartbeat.js';
import { limitsOf } from '../../play/matchup.js';
import { Programs } from '../../strategy/exec/programs.js';
import { writeStandardError } from '../../strategy/standard-error.js';
import { Tables } from './tables.js';
import { type Answer, type Kind, perform, type Task } from './tasks.js';
import { inlineMoreIfAllowed } from './v8-flags.js';

const programs = new Programs(() => workerData.processes);
let tables = new Tables();
let epoch: Task['epoch'] = 0;

inlineMoreIfAllowed();

let heartbeat = createHeartbeat();
/** Where a fault disqualifies, what the entries print is dropped, and each answers only for its own errors. */
let isContest = false;

type Written = () => void;

/** Standard output is kept for results. A thread's own streams would also hold everything until its batch ends. */
function write(chunk: string | Uint8Array, encoding?: BufferEncoding | Written, written?: Written): boolean {
  if (typeof encoding === 'function') return write(chunk, undefined, encoding);
  if (!isContest) writeStandardError(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk, heartbeat);
  if (written !== undefined) process.nextTick(written);
  return true;
}

process.stdout.write = process.stderr.write = write;
process.exit = faultyExit;

/** Errors from timers and promises that were left running, which no game can be blamed for. */
const strays: unknown[] = [];
/** The same in a contest, in words. One is kept until its entry next plays here, since another may be playing now. */
const entriesStrays = new Set<string>();
process.on('uncaughtException', (error) => {
  if (isContest && entriesStrays.size < 1000) entriesStrays.add(thrownCause(error));
  if (!isContest && strays.length === 0) strays.push(error);
});

function withOwnStray({ kind, input }: Task, answer: Answer<Kind>): Answer<Kind> {
  if (kind !== 'batch' || entriesStrays.size === 0) return answer;
  const batch = input as Batch;
  for (const { label, source } of batch.matchup.entrants) {
    const own = [...entriesStrays].find((cause) => source.kind === 'file' && cause.includes(` at ${source.path}:`));
    if (own === undefined) continue;
    return {
      output: faultedBatch(batch, { strategy: label, cause: `left a timer or a promise running, which ${own}` }),
    };
  }
  return answer;
}

export default async function work(task: Task): Promise<Answer<Kind>> {
  heartbeat = task.heartbeat;
  call.heartbeat = heartbeat.subarray(Heartbeat.Rules);
  const { hang } = task;
  if (task.epoch !== epoch) {
    [tables, epoch] = [new Tables(), task.epoch];
    forgetGames();
    entriesStrays.clear();
  }
  isContest = limitsOf(task.input).onFault === 'disqualify';
  const answer = await perform(task, programs, tables, hang && ((play) => upToHang(hang.seconds, hang.cause, play)));
  // Lets such errors surface, which they would not while the thread waits for work.
  await setImmediate();
  if (isContest) return withOwnStray(task, answer);
  if (strays.length === 0) return answer;
  const error = strays.pop();
  const refusal = strayError(error);
  if (refusal === undefined) throw error;
  return { refusal };
}
