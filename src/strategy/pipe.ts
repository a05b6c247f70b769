// The pipe to the Python package, which is this process's standard input and output. Every call blocks.
// A message is two 32-bit words, its kind and its length in bytes, and then those bytes.
import { readSync, writeSync } from 'node:fs';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { InputError, RunError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import type { AskOutside } from '../play/flight/batch.js';
import { Observer } from '../play/flight/observation.js';
import type { Matchup } from '../play/matchup.js';
import { ifReady, sleepAfter } from './exec/pipes.js';

/** python/src/ludolab/_engine.py has the same numbers. */
export const enum Message {
  Json,
  Rows,
  Actions,
}

/** What the threads must know of the pipe. */
interface Shared {
  /** 1 while a thread has a question open. */
  readonly lock: Int32Array;
  readonly maxMoves: number | undefined;
}

const SHARED = 'ludolab: the pipe';

/** Holds for the threads started from now on. */
export function openPipe(maxMoves: number | undefined): void {
  setEnvironmentData(SHARED, { lock: new Int32Array(new SharedArrayBuffer(4)), maxMoves } satisfies Shared);
}

export function sharedPipe(name: string): Shared {
  const shared = getEnvironmentData(SHARED) as Shared | undefined;
  if (shared !== undefined) return shared;
  throw new InputError(
    `The strategy ${quoted(name)} is a Python function, which only ludolab.compare in Python can play.`,
  );
}

export class PipeClosed extends RunError {}

const pause = new Int32Array(new SharedArrayBuffer(4));

function whole(move: (fd: number, bytes: Uint8Array) => number, fd: number, bytes: Uint8Array): void {
  const began = performance.now();
  for (let left = bytes; left.length > 0; ) {
    const moved = ifReady(() => move(fd, left), 0);
    if (moved === 0) throw new PipeClosed('Python has stopped answering.');
    if (moved !== undefined) left = left.subarray(moved);
    else Atomics.wait(pause, 0, 0, sleepAfter(performance.now() - began));
  }
}

export function send(kind: Message, content: Uint8Array): void {
  whole(writeSync, 1, Buffer.concat([new Uint8Array(Int32Array.of(kind, content.length).buffer), content]));
}

export function sendJson(value: unknown): void {
  send(Message.Json, Buffer.from(JSON.stringify(value)));
}

/** Actions, or what some JSON held. */
export function receive<Json>(): Int32Array | Json {
  const head = new Int32Array(2);
  whole(readSync, 0, new Uint8Array(head.buffer));
  const content = new Uint8Array(head[1]);
  whole(readSync, 0, content);
  return head[0] === Message.Actions ? new Int32Array(content.buffer) : JSON.parse(Buffer.from(content).toString());
}

/** Asks a matchup's policies, for up to so many games at once. Threads take turns at the pipe. */
export function policyAsker({ setup, entrants }: Pick<Matchup, 'setup' | 'entrants'>, most: number): AskOutside {
  const { lock, maxMoves } = sharedPipe(entrants[0].label);
  const observer = new Observer(setup, most, maxMoves);
  let introduction: object | undefined = {
    layout: observer.layout,
    policies: entrants.map(({ source }) => (source.kind === 'outside' ? source.name : null)),
  };
  return (tables) => {
    for (const table of tables) observer.add(table, table.board.player, false);
    while (Atomics.compareExchange(lock, 0, 0, 1) !== 0) Atomics.wait(lock, 0, 1);
    try {
      if (introduction !== undefined) sendJson(introduction);
      introduction = undefined;
      send(Message.Rows, observer.take());
      return receive<never>();
    } finally {
      Atomics.store(lock, 0, 0);
      Atomics.notify(lock, 0, 1);
    }
  };
}
