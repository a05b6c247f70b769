import { dealsOf, matchupOf, matchupsOf, type PlannedMatchup, type Variant } from '../plan/plan.js';
import type { Batch, BatchResult } from '../play/batch.js';
import { gamesPerDeal, type Matchup } from '../play/matchup.js';
import { nextCheckpoint } from '../stats/stopping.js';
import { Behaviours } from './checks/behaviour.js';
import { costKind } from './cost.js';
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

/** Cuts what is left of a run into batches, each matchup's in order, sized by time since costs differ 10,000-fold. */
export class Batches {
  private readonly behaviours: Behaviours;
  /** The matchups whose turn is still to come in this round, the present one last, and those of the next round. */
  private round: Unfinished[] = [];
  private later: Unfinished[];
  private turnLength: number;
  private turn: { matchup: Matchup; kind: string; seconds: number } | undefined;
  private readonly costs = new Map<string, { deals: number; secondsEach: number }>();

  constructor(
    private readonly state: RunState,
    private readonly executor: { readonly batchSeconds: number; readonly window: number },
  ) {
    const { plan } = state;
    this.behaviours = new Behaviours(state);
    this.later = matchupsOf(plan).map(({ variant, matchup }) => ({
      variant,
      planned: matchup,
      nextDeal: totalsOf(state, matchup).tally.deals,
    }));
    // Records would have to be sorted afterwards, and a program that learns must meet its games in order.
    const hasProgram = plan.variants.some(({ entrants }) => entrants.some(({ source }) => source.kind === 'program'));
    this.turnLength = plan.record !== 'none' || hasProgram ? Number.POSITIVE_INFINITY : TURN.first / TURN.growth;
  }

  next(): Batch | undefined {
    while (this.round.length + this.later.length > 0) {
      if (this.round.length === 0) {
        [this.round, this.later] = [this.later.reverse(), []];
        this.turnLength *= TURN.growth;
      }
      const batch = this.nextOf(this.round[this.round.length - 1]);
      if (batch !== undefined) return batch;
      this.round.pop();
      this.turn = undefined;
    }
    return undefined;
  }

  /** Nothing once the matchup has ended, or its turn has. */
  private nextOf(unfinished: Unfinished): Batch | undefined {
    const { variant, planned, nextDeal: firstDeal } = unfinished;
    const left = dealsOf(variant, planned) - firstDeal;
    if (totalsOf(this.state, planned).stop !== null || left <= 0) return undefined;
    if (this.turn === undefined) {
      const matchup = this.behaviours.attach(matchupOf(variant, planned));
      this.turn = { matchup, kind: costKind(matchup), seconds: 0 };
    }
    const { deals: fitting = 1, secondsEach = 0 } = this.costs.get(this.turn.kind) ?? {};
    const allowed = this.turnLength * this.executor.window * this.executor.batchSeconds;
    if (this.turn.seconds >= allowed && left * secondsEach > TURN.fewLeft * allowed) {
      this.later.push(unfinished);
      return undefined;
    }
    const deals = Math.min(left, fitting, variant.stop ? nextCheckpoint(firstDeal) - firstDeal : left);
    unfinished.nextDeal += deals;
    this.turn.seconds += deals * secondsEach;
    return { matchup: this.turn.matchup, firstDeal, deals, record: this.state.plan.record };
  }

  /** Sizes later batches by this one. Growth is capped, since a few deals say little of the cost. */
  learn({ matchup, deals, record }: Batch, { seconds }: BatchResult): void {
    const kind = costKind(matchup);
    const secondsEach = Math.max(seconds, 1e-6) / deals;
    const limit = record === 'none' ? MOST_DEALS : Math.floor(MOST_RECORDED_GAMES / gamesPerDeal(matchup));
    const most = Math.min(limit, Math.max(16 * deals, this.costs.get(kind)?.deals ?? 1));
    const fitting = Math.floor(this.executor.batchSeconds / secondsEach);
    this.costs.set(kind, { deals: Math.max(1, Math.min(fitting, most)), secondsEach });
  }
}
