// The job of a run: play what is left of its matchups.
import { dealsOf, LIMITS, matchupOf, matchupsOf, type Variant } from '../../plan/plan.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import { FaultError } from '../../play/fault.js';
import { costKind, gamesPerDeal } from '../../play/matchup.js';
import { addTally } from '../../play/tally.js';
import { stopAt } from '../../stats/stopping.js';
import { Batches } from '../batches.js';
import type { Executor } from '../executor.js';
import { type Job, type Tasks, withSpeed } from '../job.js';
import { type RunState, type Totals, totalsOf } from '../state.js';
import { pack, unpack } from '../stored/packed.js';

/** Keeps a run's games as it goes. */
export interface Store {
  /** Called before a batch is counted; if it throws, the batch is not. */
  record(batch: Batch, result: BatchResult): void;
}

function count(totals: Totals, variant: Variant, { matchup }: Batch, result: BatchResult): void {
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

/** A matchup's totals are always an unbroken prefix of its deals. What was played beyond a stop is dropped. */
function* tasksOf(state: RunState, executor: Executor, store?: Store): Tasks {
  const batches = new Batches(state, executor);
  let latest: Totals | undefined;
  for (const { variant, batch } of batches.all()) {
    const totals = totalsOf(state, batch.matchup);
    yield {
      result: executor.play(batch).then((result) => batches.learn(batch, result)),
      isWanted: () => totals.stop === null,
      fold(result: BatchResult) {
        store?.record(batch, result);
        if (latest !== undefined && latest !== totals) pack(state, latest.tally);
        latest = totals;
        count(totals, variant, batch, result);
        if (result.fault !== undefined) throw new FaultError(result.fault, batch.matchup.number);
      },
    };
  }
}

export function gamesJob(state: RunState, executor: Executor, store?: Store): Job {
  const planned = matchupsOf(state.plan);
  const kinds = planned.map(({ variant, matchup }) => variant.stop ?? costKind(matchupOf(variant, matchup)));
  // From this matchup on all cost the same, and none stops early.
  const evenFrom = 2 + kinds.findLastIndex((kind) => typeof kind !== 'string' || kind !== kinds.at(-1));
  const progress = withSpeed(() => {
    let [games, total, current] = [0, 0, planned.length];
    for (const { variant, matchup } of planned) {
      const { tally, stop } = totalsOf(state, matchup);
      const deals = stop === null ? dealsOf(variant, matchup) : tally.deals;
      games += tally.deals * gamesPerDeal(matchup);
      total += deals * gamesPerDeal(matchup);
      if (tally.deals < deals) current = Math.min(current, matchup.number);
    }
    const place = { matchup: current, matchups: planned.length, isEven: current >= evenFrom };
    return { games, total: total < LIMITS.games ? total : null, ...place };
  });
  return { tasks: tasksOf(state, executor, store), progress };
}
