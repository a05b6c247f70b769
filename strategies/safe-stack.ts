import { defineStrategy } from 'ludolab';

/** What a stack is worth when nothing threatens it, in steps. */
const STACK = 0.5;

/** By how many of its pieces stand on a square: how a piece arriving there changes the number of lone ones. */
const LONE_CHANGE = Int8Array.of(1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

export default defineStrategy({
  name: 'safe-stack',
  about: 'builds and keeps stacks, and avoids leaving lone pieces where they can be hit',
  create: () => (turn) => {
    const { player, count } = turn;
    /** What is lost by one more piece standing on a step that holds `others`. */
    const exposure = (step: number, others: number): number =>
      LONE_CHANGE[others] * (STACK + turn.risk(player, step) * (step + 10));
    let best = 0;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let move = 0; move < count; move++) {
      const from = turn.from(move);
      const to = turn.to(move);
      const leaving = from < 0 ? 6 : exposure(from, turn.pieces(player, from) - 1);
      const score = leaving - exposure(to, turn.pieces(player, to)) + turn.victim(move) / 2;
      if (score >= bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  },
});
