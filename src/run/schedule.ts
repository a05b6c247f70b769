import { dealsOf, type Matchup, matchOf, matchupsOf, type Variant } from '../plan/plan.js';
import type { Batch, BatchResult } from '../play/batch.js';
import type { Match } from '../play/match.js';
import { nextCheckpoint } from '../stats/stopping.js';
import { type RunState, totalsOf } from './state.js';

/** A batch with its place in the plan. */
export interface Assignment {
  readonly variant: Variant;
  readonly matchup: Matchup;
  readonly batch: Batch;
}

/** Keeps a batch's sums exact in doubles and its records small, whatever the clock says. */
export const MOST_DEALS = 100_000;

/** Matchups that are alike in this way cost about the same. */
function kindOf({ setup, entrants, maxCasts }: Match): string {
  return JSON.stringify([setup, maxCasts, entrants.map(({ fingerprint, params }) => [fingerprint, params])]);
}

/** Cuts what is left of a run into batches, in order, sized by time since strategies differ 10,000-fold in cost. */
export class Schedule {
  private readonly matchups: ReturnType<typeof matchupsOf>;
  private index = 0;
  private current: { match: Match; nextDeal: number } | undefined;
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly state: RunState,
    private readonly batchSeconds: number,
  ) {
    this.matchups = matchupsOf(state.plan);
  }

  next(): Assignment | undefined {
    for (; this.index < this.matchups.length; this.index++, this.current = undefined) {
      const { variant, matchup } = this.matchups[this.index];
      const { tally, stop } = totalsOf(this.state, matchup);
      this.current ??= { match: matchOf(variant, matchup), nextDeal: tally.deals };
      const { match, nextDeal: firstDeal } = this.current;
      const end = Math.min(
        dealsOf(variant, matchup),
        variant.stop ? nextCheckpoint(firstDeal) : Number.POSITIVE_INFINITY,
      );
      if (stop !== null || firstDeal >= end) continue;
      const deals = Math.min(end - firstDeal, this.sizes.get(kindOf(match)) ?? 1);
      this.current.nextDeal += deals;
      return { variant, matchup, batch: { match, firstDeal, deals, record: this.state.plan.record } };
    }
    return undefined;
  }

  /** Sizes later batches by this one. Growth is capped, since a few deals say little of the cost. */
  learn({ match, deals }: Batch, { seconds }: BatchResult): void {
    const kind = kindOf(match);
    const fitting = Math.floor((deals * this.batchSeconds) / Math.max(seconds, 1e-6));
    const most = Math.min(MOST_DEALS, Math.max(16 * deals, this.sizes.get(kind) ?? 1));
    this.sizes.set(kind, Math.max(1, Math.min(fitting, most)));
  }
}
