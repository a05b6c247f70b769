import { dealsOf, matchupOf, matchupsOf, type PlannedMatchup, type Variant } from '../plan/plan.js';
import type { Batch, BatchResult } from '../play/batch.js';
import { gamesInFlight } from '../play/flight/batch.js';
import { costKind, gamesPerDeal, hasOutsider } from '../play/matchup.js';
import { nextCheckpoint } from '../stats/stopping.js';
import { Behaviours } from './checks/behaviour.js';
import type { Executor } from './executor.js';
import { type RunState, totalsOf } from './state.js';

/** Keeps a batch's sums exact in doubles, whatever the clock says. */
export const MOST_DEALS = 100_000;
/** Keeps the records of the batches in hand small. */
const MOST_RECORDED_GAMES = 8192;

/**
 * Long matchups take turns, so that an interrupted run shows a rough whole. A turn is this many batches for each that
 * is in hand, and grows from round to round. Since a change of table costs a warm-up, a matchup with only a few turns'
 * worth left is played to its end.
 */
const TURN = { first: 1, growth: 4, fewLeft: 6 };

interface Unfinished {
  readonly variant: Variant;
  readonly planned: PlannedMatchup;
  nextDeal: number;
}

interface Cut {
  readonly variant: Variant;
  readonly batch: Batch;
}

/** Cuts what is left of a run into batches, each matchup's in order, sized by time since costs differ 10,000-fold. */
export class Batches {
  private readonly behaviours: Behaviours;
  private readonly costs = new Map<string, { deals: number; secondsEach: number }>();

  constructor(
    private readonly state: RunState,
    private readonly executor: Pick<Executor, 'batchSeconds' | 'window'>,
  ) {
    this.behaviours = new Behaviours(state);
  }

  *all(): Generator<Cut> {
    const { state } = this;
    const { record, variants } = state.plan;
    // Records would have to be sorted afterwards, and a program that learns must meet its games in order.
    // In a contest, the same fault must be the first on any machine.
    const isContest = variants[0].onFault === 'disqualify';
    const hasProgram = variants.some(({ entrants }) => entrants.some(({ source }) => source.kind === 'program'));
    let length = record !== 'none' || hasProgram || isContest ? Number.POSITIVE_INFINITY : TURN.first;
    let round = matchupsOf(state.plan).map(({ variant, matchup: planned }): Unfinished => {
      return { variant, planned, nextDeal: totalsOf(state, planned).tally.deals };
    });
    for (; round.length > 0; length *= TURN.growth) {
      const later: Unfinished[] = [];
      for (const unfinished of round) if (yield* this.turnOf(unfinished, length)) later.push(unfinished);
      round = later;
    }
  }

  /** Returns whether the matchup needs another turn. */
  private *turnOf(unfinished: Unfinished, length: number): Generator<Cut, boolean> {
    const { variant, planned } = unfinished;
    const matchup = this.behaviours.attach(matchupOf(variant, planned));
    const kind = costKind(matchup);
    for (let seconds = 0; ; ) {
      const firstDeal = unfinished.nextDeal;
      const left = dealsOf(variant, planned) - firstDeal;
      if (totalsOf(this.state, planned).stop !== null || left <= 0) return false;
      const { deals: fitting = 1, secondsEach = 0 } = this.costs.get(kind) ?? {};
      const allowed = length * this.executor.window * this.executor.batchSeconds;
      if (seconds >= allowed && left * secondsEach > TURN.fewLeft * allowed) return true;
      // A policy takes about as long over one game as over all that can be in flight.
      const least = hasOutsider(matchup) ? Math.ceil((2 * gamesInFlight(matchup)) / gamesPerDeal(matchup)) : 1;
      const deals = Math.min(
        left,
        Math.max(least, fitting),
        variant.stop ? nextCheckpoint(firstDeal) - firstDeal : left,
      );
      unfinished.nextDeal += deals;
      seconds += deals * secondsEach;
      yield { variant, batch: { matchup, firstDeal, deals, record: this.state.plan.record } };
    }
  }

  /** Sizes later batches by this one. Growth is capped, since a few deals say little of the cost. */
  learn({ matchup, deals, record }: Batch, result: BatchResult): BatchResult {
    if (result.fault !== undefined) return result;
    const kind = costKind(matchup);
    const secondsEach = Math.max(result.seconds, 1e-6) / deals;
    const limit = record === 'none' ? MOST_DEALS : Math.floor(MOST_RECORDED_GAMES / gamesPerDeal(matchup));
    const most = Math.min(limit, Math.max(16 * deals, this.costs.get(kind)?.deals ?? 1));
    const fitting = Math.floor(this.executor.batchSeconds / secondsEach);
    this.costs.set(kind, { deals: Math.max(1, Math.min(fitting, most)), secondsEach });
    return result;
  }
}
