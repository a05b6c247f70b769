// The luck of the dice, as GNU Backgammon's rollouts measure it. docs/statistics.md explains it.
import type { Board, Evaluation, Setup } from '../games/game.js';
import { createBoard, createEvaluation } from '../games/registry.js';
import { type Cast, distinctCasts } from '../search/casts.js';
import { forgetFalls, takeFalls } from '../search/recent-falls.js';
import { Replies } from '../search/replies.js';
import type { Watcher } from './game-loop.js';
import { LUCK_UNIT, LuckScorer } from './luck-tally.js';
import { raterOf } from './searcher.js';
import type { Table } from './table.js';
import type { Tally } from './tally.js';

/**
 * Adds up each seat's luck over a game: its chance after the best play of the fall that came, less the mean over
 * all falls. That has mean zero whatever the evaluation and whoever plays, since nothing rated depends on the fall.
 */
export class LuckWatcher implements Watcher {
  /** Each seat's luck so far, in wins. */
  readonly luck: Float64Array;
  private readonly casts: Cast[];
  /** For each fall, the index of its cast. */
  private readonly castOf: Int32Array;
  private readonly replies: Replies;
  private readonly rater: string;

  /** With an evaluation of the caller's own, nothing is taken from the players' searches. */
  constructor(setup: Setup, evaluation?: Evaluation) {
    const board = createBoard(setup);
    this.luck = new Float64Array(setup.players);
    this.casts = distinctCasts(board);
    this.castOf = new Int32Array(board.throws);
    for (const [index, { alike }] of this.casts.entries()) for (const fall of alike) this.castOf[fall] = index;
    this.replies = new Replies(board, this.casts, evaluation ?? createEvaluation(setup));
    this.rater = evaluation === undefined ? raterOf(setup) : 'none';
    forgetFalls();
  }

  beforeCast(board: Board, fall: number): void {
    const { casts, luck } = this;
    const players = luck.length;
    const chances = takeFalls(this.rater, board.key()) ?? this.replies.rateFalls(board);
    for (let seat = 0; seat < players; seat++) {
      let mean = 0;
      for (let cast = 0; cast < casts.length; cast++) mean += casts[cast].chance * chances[cast * players + seat];
      luck[seat] += chances[this.castOf[fall] * players + seat] - mean;
    }
  }

  beforeChoice(): void {}

  beforeMove(): void {}

  /** Ends a game, and gives each seat's luck in whole units that add up to exactly 0. */
  finish(): number[] {
    const units = Array.from(this.luck.subarray(1), (luck) => Math.round(luck * LUCK_UNIT));
    this.luck.fill(0);
    forgetFalls();
    return [units.reduce((rest, luck) => rest - luck, 0), ...units];
  }
}

/** Counts the luck of a batch of games at one table. */
export class LuckCounter {
  readonly watcher: LuckWatcher;
  private readonly scorer: LuckScorer;
  private deals = 0;

  constructor(private readonly table: Table) {
    const { setup, entrants } = table.matchup;
    this.watcher = new LuckWatcher(setup);
    this.scorer = new LuckScorer(entrants.length, setup.players);
  }

  /** Notes the game that the table has just played. */
  addGame(): void {
    const { seating, first, winner } = this.table;
    this.scorer.addGame({ seating, first, winner, luck: this.watcher.finish() });
  }

  endDeal(): void {
    this.scorer.endDeal();
    this.deals++;
  }

  tally(): Pick<Tally, 'luck'> {
    return this.deals > 0 ? { luck: this.scorer.tally() } : {};
  }
}
