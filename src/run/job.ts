// The one loop of all long work: hand out tasks, fold their results in order, show progress, save, and stop when told.
import type { Progress } from '../plan/options.js';

/** Work that has been started, and what to do with its result. */
export interface Task<Result = unknown> {
  readonly result: Promise<Result>;
  /** Called in the order that the tasks were handed out. What it throws ends the job. */
  fold(result: Result): void;
  /** A task that is no longer wanted is dropped, failure and all. */
  isWanted?(): boolean;
}

export const task = <Result>(result: Promise<Result>, fold: (result: Result) => void): Task => ({ result, fold });

/** Yielded in place of a task, it holds a job until all its tasks so far are folded. */
export const END_OF_ROUND = Symbol('end of round');

/** A job's tasks. It is done when they are. */
export type Tasks = IterableIterator<Task | typeof END_OF_ROUND>;

export interface Job<Shown = Progress> {
  readonly tasks: Tasks;
  progress(): Shown | undefined;
  /** Stores what has been folded. */
  save?(): void;
}

export interface Listeners<Shown = Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Shown) => void;
}

const SAVE_EVERY = 2000;
const REPORT_EVERY = 200;

/**
 * Keeps `window` tasks in hand, and rejects at a failure or the signal. Since results are folded strictly in order,
 * a job's state is the same on any number of threads.
 */
export async function runJob<Shown>(
  job: Job<Shown>,
  executor: { readonly window: number },
  { signal, onProgress }: Listeners<Shown>,
): Promise<void> {
  const inHand: { task: Task; settled?: PromiseSettledResult<unknown> }[] = [];
  let wake = (): void => undefined;
  const wakeUp = (): void => wake();
  const ticker = setInterval(wakeUp, REPORT_EVERY);
  signal?.addEventListener('abort', wakeUp);
  let [nextReport, nextSave, unsaved] = [0, performance.now() + SAVE_EVERY, false];
  let [isHeld, isDone] = [false, false];

  function foldWhatIsIn(): void {
    for (; inHand.length > 0; inHand.shift()) {
      const [{ task, settled }] = inHand;
      if (task.isWanted?.() === false) continue;
      if (settled === undefined) return;
      if (settled.status === 'rejected') throw settled.reason;
      task.fold(settled.value);
      unsaved = true;
    }
  }

  function handOut(): void {
    while (!isHeld && inHand.length < executor.window) {
      const { done, value } = job.tasks.next();
      if (done || value === END_OF_ROUND) [isHeld, isDone] = [true, done === true];
      else {
        const entry: (typeof inHand)[number] = { task: value };
        inHand.push(entry);
        Promise.allSettled([value.result]).then(([settled]) => {
          entry.settled = settled;
          wakeUp();
        });
      }
    }
  }

  try {
    for (;;) {
      signal?.throwIfAborted();
      foldWhatIsIn();
      handOut();
      const now = performance.now();
      const progress = onProgress && (now >= nextReport || inHand.length === 0) ? job.progress() : undefined;
      if (progress !== undefined) {
        onProgress?.(progress);
        nextReport = now + REPORT_EVERY;
      }
      if (inHand.length === 0 && isDone) return;
      if (unsaved && now >= nextSave) {
        job.save?.();
        unsaved = false;
        // A huge run is saved less often, so that saving never takes over a tenth of the time.
        nextSave = now + Math.max(SAVE_EVERY, 10 * (performance.now() - now));
      }
      if (inHand.length === 0) isHeld = false;
      else if (!signal?.aborted) await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    clearInterval(ticker);
    signal?.removeEventListener('abort', wakeUp);
  }
}

/** How far a job that plays games has come. Unless the rest `isEven` in cost, its speed says nothing of the time left. */
type Count = Pick<Progress, 'games' | 'total'> & Partial<Pick<Progress, 'matchup' | 'matchups'>> & { isEven?: boolean };

const RECENT_SECONDS = 5;

/** Adds the speed, which is that of the last few seconds, since matchups differ so much. */
export function withSpeed(count: () => Count): () => Progress {
  let readings: { at: number; games: number; isEven: boolean }[] = [];
  return () => {
    const { games, total, matchup = 1, matchups = 1, isEven = true } = count();
    const at = performance.now() / 1000;
    if (readings[0]?.isEven !== isEven) readings = [];
    if (readings.at(-1)?.games !== games) readings.push({ at, games, isEven });
    while (readings.length > 2 && at - readings[1].at > RECENT_SECONDS) readings.shift();
    const gamesPerSecond = (games - readings[0].games) / (at - readings[0].at) || 0;
    const secondsLeft = isEven && total !== null && gamesPerSecond > 0 ? (total - games) / gamesPerSecond : null;
    return { games, total, gamesPerSecond, secondsLeft, matchup, matchups };
  };
}

/** The deals from `first` up to `end`, so many at a time. */
export function* inParts(first: number, end: number, most: number): Generator<{ firstDeal: number; deals: number }> {
  for (let firstDeal = first; firstDeal < end; firstDeal += most)
    yield { firstDeal, deals: Math.min(most, end - firstDeal) };
}
