import { dealsOf, matchupOf, matchupsOf } from '../plan/plan.js';
import type { Batch, BatchResult } from '../play/batch.js';
import { gamesPerDeal, type Matchup } from '../play/matchup.js';
import { nextCheckpoint } from '../stats/stopping.js';
import { Behaviours } from './behaviour.js';
import { type RunState, totalsOf } from './state.js';

/** Keeps a batch's sums exact in doubles, whatever the clock says. */
export const MOST_DEALS = 100_000;

/** Keeps the records of the batches in hand small. */
const MOST_RECORDED_GAMES = 8192;

/** Matchups that are alike in this way cost about the same. */
function kindOf({ setup, entrants, maxCasts }: Matchup): string {
  return JSON.stringify([setup, maxCasts, entrants.map(({ fingerprint, params }) => [fingerprint, params])]);
}

/** Cuts what is left of a run into batches, in order, sized by time since strategies differ 10,000-fold in cost. */
export class Batches {
  private readonly planned: ReturnType<typeof matchupsOf>;
  private readonly behaviours: Behaviours;
  private index = 0;
  private current: { matchup: Matchup; nextDeal: number } | undefined;
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly state: RunState,
    private readonly batchSeconds: number,
  ) {
    this.planned = matchupsOf(state.plan);
    this.behaviours = new Behaviours(state);
  }

  next(): Batch | undefined {
    for (; this.index < this.planned.length; this.index++, this.current = undefined) {
      const { variant, matchup: planned } = this.planned[this.index];
      const { tally, stop } = totalsOf(this.state, planned);
      this.current ??= { matchup: this.behaviours.attach(matchupOf(variant, planned)), nextDeal: tally.deals };
      const { matchup, nextDeal: firstDeal } = this.current;
      const end = Math.min(
        dealsOf(variant, planned),
        variant.stop ? nextCheckpoint(firstDeal) : Number.POSITIVE_INFINITY,
      );
      if (stop !== null || firstDeal >= end) continue;
      const deals = Math.min(end - firstDeal, this.sizes.get(kindOf(matchup)) ?? 1);
      this.current.nextDeal += deals;
      return { matchup, firstDeal, deals, record: this.state.plan.record };
    }
    return undefined;
  }

  /** Sizes later batches by this one. Growth is capped, since a few deals say little of the cost. */
  learn({ matchup, deals, record }: Batch, { seconds }: BatchResult): void {
    const kind = kindOf(matchup);
    const fitting = Math.floor((deals * this.batchSeconds) / Math.max(seconds, 1e-6));
    const limit = record === 'none' ? MOST_DEALS : Math.floor(MOST_RECORDED_GAMES / gamesPerDeal(matchup));
    const most = Math.min(limit, Math.max(16 * deals, this.sizes.get(kind) ?? 1));
    this.sizes.set(kind, Math.max(1, Math.min(fitting, most)));
  }
}
