const TICK = 20;

/**
 * Waits for work, but no longer than this or than the signal allows: a server that is down never answers.
 * It counts ticks, not the clock, so that the server is not blamed for time that this process did not get.
 */
export function within<Value>(milliseconds: number, work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => finish(() => reject(signal?.reason));
    const late = (): void => finish(() => reject(new Error(`no answer came in ${milliseconds / 1000} s`)));
    let ticks = 0;
    const timer = setInterval(() => ++ticks * TICK >= milliseconds && late(), TICK);
    function finish(settle: () => void): void {
      clearInterval(timer);
      signal?.removeEventListener('abort', abort);
      settle();
    }
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) abort();
    work.then(
      (value) => finish(() => resolve(value)),
      (error: unknown) => finish(() => reject(error)),
    );
  });
}

/** How long tidying up may take after Ctrl-C, in milliseconds. */
export const HURRIED = 400;

export function ignore(): void {}
