import { defineStrategy, type Turn } from 'ludolab';

/** In steps: what a stack is worth when nothing threatens it, and what it is worth to bring a pawn into play. */
const STACK = 0.5;
const ENTERING = 6;

/** What it costs to put a piece on a step with `others` of its colour: a lone one is exposed, a second covers it. */
function exposure(turn: Turn, step: number, others: number): number {
  if (others > 1) return 0;
  return (1 - 2 * others) * (STACK + turn.risk(turn.player, step) * (step + 10));
}

export default defineStrategy({
  name: 'safe-stack',
  about: 'builds and keeps stacks, and avoids leaving lone pieces where they can be hit',
  create: () => (turn) => {
    const { player, count } = turn;
    let best = 0;
    let bestScore = Number.NEGATIVE_INFINITY;
    let capture = turn.nextCapture(0);
    for (let move = 0; move < count; move++) {
      const from = turn.from(move);
      const to = turn.to(move);
      let score = from < 0 ? ENTERING : exposure(turn, from, turn.pieces(player, from) - 1);
      score -= exposure(turn, to, turn.pieces(player, to));
      if (move === capture) {
        score += (turn.victim(move) + 1) / 2;
        capture = turn.nextCapture(move + 1);
      }
      if (score >= bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  },
});
