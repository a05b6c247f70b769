// The luck of the dice, as GNU Backgammon's rollouts measure it. docs/statistics.md explains it.

import { keyOf } from '../../base/key.js';
import { Stream } from '../../base/stream.js';
import { isExpert } from '../../games/evaluation.js';
import type { Board, Evaluation, Setup } from '../../games/game.js';
import { checkUnchanged } from '../../games/net-file.js';
import { createBoard, createEvaluation } from '../../games/registry.js';
import { type DistinctFall, distinctFalls } from '../../search/falls.js';
import { forgetFalls, takeFalls } from '../../search/recent-falls.js';
import { Replies } from '../../search/replies.js';
import type { Watcher } from '../game-loop.js';
import { raterOf } from '../searcher.js';
import type { JudgeOptions } from './judge.js';
import { LUCK_UNIT } from './luck-tally.js';

/**
 * Adds up each seat's luck over a game: its chance after the best play of the fall that came, less the mean over
 * all falls. That has mean zero whatever the evaluation and whoever plays, since nothing rated depends on the fall.
 */
export class LuckWatcher implements Watcher {
  /** Each seat's luck so far, in wins. */
  readonly luck: Float64Array;
  private readonly falls: DistinctFall[];
  /** For each fall, its index among the distinct ones. */
  private readonly indexOf: Int32Array;
  private readonly replies: Replies;
  private readonly rater: string;

  /** With an evaluation of the caller's own, nothing is taken from the players' searches. */
  constructor(setup: Setup, { net, fingerprint }: Partial<JudgeOptions> = {}, evaluation?: Evaluation) {
    if (net !== undefined && fingerprint !== undefined && !isExpert(net)) checkUnchanged(net, fingerprint);
    const board = createBoard(setup);
    this.luck = new Float64Array(setup.players);
    this.falls = distinctFalls(board);
    this.indexOf = new Int32Array(board.throws);
    for (const [index, { alike }] of this.falls.entries()) for (const fall of alike) this.indexOf[fall] = index;
    this.replies = new Replies(board, this.falls, evaluation ?? createEvaluation(setup, net));
    this.rater = evaluation === undefined ? raterOf(setup, net) : 'none';
    forgetFalls();
  }

  beforeCast(board: Board, fall: number): void {
    // Where a game is played on, luck counts only towards first place.
    if (board.finished) return;
    const { falls, luck } = this;
    const players = luck.length;
    const chances = takeFalls(this.rater, board.key()) ?? this.replies.rateFalls(board);
    for (let seat = 0; seat < players; seat++) {
      let mean = 0;
      for (let at = 0; at < falls.length; at++) mean += falls[at].chance * chances[at * players + seat];
      luck[seat] += chances[this.indexOf[fall] * players + seat] - mean;
    }
  }

  /** Ends a game, and gives each seat's luck in whole units that add up to exactly 0. */
  finish(): number[] {
    const units = Array.from(this.luck.subarray(1), (luck) => Math.round(luck * LUCK_UNIT));
    this.luck.fill(0);
    forgetFalls();
    return [units.reduce((rest, luck) => rest - luck, 0), ...units];
  }
}

/** The quickest round counts, since the first ones time the compiler. */
const TRIAL = { rounds: 6, seconds: 0.05 };

/** How long this machine takes to rate one cast, in games of arbitrary moves. */
export function secondsToRateCast(setup: Setup): number {
  const board = createBoard(setup);
  const watcher = new LuckWatcher(setup);
  const stream = new Stream().seed(keyOf('trial', 'luck'), 0, 0);
  board.start(0);
  const rounds = Array.from({ length: TRIAL.rounds }, () => {
    const began = performance.now();
    let casts = 0;
    for (; performance.now() - began < 1000 * TRIAL.seconds; casts++) {
      if (board.winner >= 0) board.start(0);
      const fall = stream.below(board.throws);
      watcher.beforeCast(board, fall);
      board.roll(fall);
      do board.play(stream.below(Math.max(1, board.count)));
      while (board.hasDice);
    }
    return (performance.now() - began) / 1000 / casts;
  });
  return Math.min(...rounds);
}
