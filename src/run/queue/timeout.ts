import { unlessAborted } from '../../base/abort.js';

const TICK = 20;

/**
 * Waits for work, but no longer than this or than the signal allows: a server that is down never answers.
 * It counts ticks, not the clock, so that the server is not blamed for time that this process did not get.
 */
export function within<Value>(milliseconds: number, work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  let ticks = 0;
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Error(`no answer came in ${milliseconds / 1000} s`));
    timer = setInterval(() => ++ticks * TICK >= milliseconds && giveUp(), TICK);
  });
  return unlessAborted(Promise.race([work, late]), signal).finally(() => clearInterval(timer));
}

/** How long tidying up may take after Ctrl-C, in milliseconds. */
export const HURRIED = 400;

export function ignore(): void {}
