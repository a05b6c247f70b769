import { type Board, defineStrategy, type Turn } from 'ludolab';

/** Plays a scratch board to the end at random, with imagined dice, and returns the winner. */
function playOut(board: Board, turn: Turn): number {
  while (board.winner < 0) {
    if (!board.hasDice) board.roll(turn.random(board.throws));
    board.play(board.count > 1 ? turn.random(board.count) : 0);
  }
  return board.winner;
}

/** Tries each move in random games, and keeps the one that wins most. */
export default defineStrategy({
  name: 'monte-carlo',
  params: { playouts: 50 },
  create:
    ({ params }) =>
    (turn) => {
      const wins = Array.from({ length: turn.count }, (_, move) => {
        let won = 0;
        for (let playout = 0; playout < params.playouts; playout++) {
          const board = turn.scratch();
          board.play(move);
          if (playOut(board, turn) === turn.player) won++;
        }
        return won;
      });
      return wins.lastIndexOf(Math.max(...wins));
    },
});
