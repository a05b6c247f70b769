import type { MachineOptions } from '../../plan/options.js';
import { matchupsOf, type Variant } from '../../plan/plan.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import type { Fault } from '../../play/fault.js';
import { addTally } from '../../play/tally.js';
import { stopAt } from '../../stats/stopping.js';
import { Batches } from '../batches.js';
import type { Executor } from '../executor.js';
import { ProgressMeter } from '../progress.js';
import { type RunState, type Totals, totalsOf } from '../state.js';
import { pack, unpack } from '../stored/packed.js';

/** Keeps a run on disk as it goes. */
export interface Store {
  /** Called before a batch is counted; if it throws, the batch is not. */
  record(batch: Batch, result: BatchResult): void;
  save(): void;
}

export interface MatchupFault extends Fault {
  readonly matchup: number;
}

const SAVE_EVERY = 2000;
const REPORT_EVERY = 200;

function count(state: RunState, variant: Variant, { matchup }: Batch, result: BatchResult): void {
  const totals = totalsOf(state, matchup);
  unpack(totals.tally);
  addTally(totals.tally, result.tally);
  result.timings.forEach(({ choices, seconds }, entrant) => {
    // Earlier samples fade, since the first ones time the compiler more than the strategy.
    const timing = totals.timings[entrant];
    const kept = Math.ceil(0.8 * timing.choices);
    timing.seconds = seconds + (kept > 0 ? (timing.seconds * kept) / timing.choices : 0);
    timing.choices = choices + kept;
  });
  if (variant.stop !== null) totals.stop = stopAt(totals.tally, matchup, variant.stop, variant.confidence);
}

/**
 * Plays what is left of a run, until it ends, a strategy faults or the signal is aborted. Batches are counted
 * strictly in order, so the totals are always an unbroken prefix: that is what makes stopping, resuming and
 * the records the same on any number of threads.
 */
export async function playBatches(
  state: RunState,
  executor: Executor,
  { signal, onProgress }: Pick<MachineOptions, 'signal' | 'onProgress'>,
  store?: Store,
): Promise<MatchupFault | undefined> {
  const batches = new Batches(state, executor);
  const planned = matchupsOf(state.plan);
  const meter = new ProgressMeter(state);
  const inHand: { batch: Batch; result?: BatchResult; failure?: { error: unknown } }[] = [];
  let wake = (): void => undefined;
  const wakeUp = (): void => wake();
  const ticker = setInterval(wakeUp, REPORT_EVERY);
  signal?.addEventListener('abort', wakeUp);
  let nextReport = 0;
  let nextSave = performance.now() + SAVE_EVERY;
  let unsaved = false;
  let latest: Totals | undefined;

  const handOut = (batch: Batch): void => {
    const entry: (typeof inHand)[number] = { batch };
    inHand.push(entry);
    const done = (result: BatchResult): void => {
      entry.result = result;
      if (result.fault === undefined) batches.learn(batch, result);
    };
    executor
      .play(batch)
      .then(done, (error: unknown) => Object.assign(entry, { failure: { error } }))
      .then(wakeUp);
  };

  try {
    while (!signal?.aborted) {
      while (inHand.length > 0) {
        const [{ batch, result, failure }] = inHand;
        // What was played beyond a stop is dropped, faults and all.
        if (totalsOf(state, batch.matchup).stop === null) {
          if (failure !== undefined) throw failure.error;
          if (result === undefined) break;
          store?.record(batch, result);
          if (latest !== undefined && latest !== totalsOf(state, batch.matchup)) pack(state, latest.tally);
          latest = totalsOf(state, batch.matchup);
          count(state, planned[batch.matchup.number - 1].variant, batch, result);
          unsaved = true;
          if (result.fault !== undefined) return { ...result.fault, matchup: batch.matchup.number };
        }
        inHand.shift();
      }
      while (inHand.length < executor.window) {
        const batch = batches.next();
        if (batch === undefined) break;
        handOut(batch);
      }
      const now = performance.now();
      if (now >= nextReport || inHand.length === 0) {
        onProgress?.(meter.read());
        nextReport = now + REPORT_EVERY;
      }
      if (inHand.length === 0) break;
      if (unsaved && now >= nextSave) {
        store?.save();
        unsaved = false;
        // A huge run is saved less often, so that saving never takes over a tenth of the time.
        nextSave = now + Math.max(SAVE_EVERY, 10 * (performance.now() - now));
      }
      if (signal?.aborted) break;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return undefined;
  } finally {
    clearInterval(ticker);
    signal?.removeEventListener('abort', wakeUp);
  }
}
