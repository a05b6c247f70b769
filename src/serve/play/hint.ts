import type { Board } from '../../games/game.js';
import type { Judge } from '../../play/judge/judge.js';

/** The mover's chance to win after each legal move, and then the judge's play of any dice that are left. */
export function chancesOfMoves(faced: Board, judge: Judge): number[] {
  return Array.from({ length: faced.count }, (_, move) => {
    const board = faced.clone();
    board.play(move);
    return judge.chances(judge.playedOut(board), 0, judge.options.depth - 1)[faced.player];
  });
}
