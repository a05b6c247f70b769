import { defineStrategy } from 'ludolab';

export default defineStrategy({
  name: 'random-piece',
  about: 'picks uniformly among the pieces that can move, and then among the moves of that piece',
  create: () => (turn) => {
    // The step of each piece that can move. Pieces that stand together share their moves.
    const movable: number[] = [];
    for (let move = 0; move < turn.count; move++) {
      const from = turn.from(move);
      if (movable.includes(from)) continue;
      // A game may let a player move a piece that is not its own.
      for (let left = Math.max(1, turn.pieces(turn.player, from)); left > 0; left--) movable.push(from);
    }
    const chosen = movable[turn.random(movable.length)];
    const moves: number[] = [];
    for (let move = 0; move < turn.count; move++) if (turn.from(move) === chosen) moves.push(move);
    return moves[moves.length > 1 ? turn.random(moves.length) : 0];
  },
});
