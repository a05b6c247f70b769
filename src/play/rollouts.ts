import { keyOf } from '../base/key.js';
import { Streams } from '../base/stream.js';
import type { Setup } from '../games/game.js';
import { createBoard, createEvaluation } from '../games/registry.js';
import { DEPTH_ONE, Search } from '../search/search.js';
import { Purpose } from './table.js';

/** Deals in which each of several positions is played to the end on the same dice. */
export interface Rollouts {
  readonly setup: Setup;
  readonly net?: string;
  readonly seed: string;
  readonly positions: readonly string[];
  readonly firstDeal: number;
  readonly deals: number;
}

const MOST_CASTS = 100_000;

/** The winner of each position in each deal, deal by deal, with expectimax at depth 1 in every seat. */
export function playRollouts({ setup, net, seed, positions, firstDeal, deals }: Rollouts): Int8Array {
  const board = createBoard(setup);
  const search = new Search(board, createEvaluation(setup, net), DEPTH_ONE);
  const key = keyOf(seed, 'rollouts');
  const dice = new Streams();
  const winners = new Int8Array(deals * positions.length);
  for (let deal = 0; deal < deals; deal++) {
    positions.forEach((position, index) => {
      for (let seat = 0; seat < setup.players; seat++) dice.seed(seat, key, firstDeal + deal, Purpose.Dice + seat);
      board.load(position);
      for (let casts = 0; board.winner < 0 && casts < MOST_CASTS; casts++) {
        board.roll(dice.small(board.player, board.throws));
        if (board.count > 1) search.choose(board).board.copyTo(board);
        else board.play(0);
        if (board.hasDice) search.choose(board).board.copyTo(board);
      }
      winners[deal * positions.length + index] = board.winner;
    });
  }
  return winners;
}
