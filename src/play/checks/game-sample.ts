// How a user's game goes in a few fixed random games. Its fingerprint cannot see the data that it reads.
import { digestOf } from '../../base/digest.js';
import { keyOf } from '../../base/key.js';
import { Stream } from '../../base/stream.js';
import type { Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';

const GAMES = 5;
const MOST_CASTS = 500;

/** A digest of every position of those games. Stored runs rely on it. */
export function sampleGame(setup: Setup): string {
  const board = createBoard(setup);
  const stream = new Stream().seed(keyOf('game', 'sample'), 0, 0);
  const positions: string[] = [];
  for (let game = 0; game < GAMES; game++) {
    board.start(0);
    for (let cast = 0; cast < MOST_CASTS && board.winner < 0; cast++) {
      board.roll(stream.below(board.throws));
      do board.play(stream.below(Math.max(1, board.count)));
      while (board.hasDice);
      positions.push(board.position());
    }
  }
  return digestOf(positions);
}
