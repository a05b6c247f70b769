import { defineStrategy, type Turn } from 'ludolab';

// Scores are in sixths of a step, so that they are whole numbers and ties are exact.
const STACK = 3;
const ENTERING = 36;
const VICTIMS_STEP = 3;

/** What it costs to put a piece on a step with `others` of its colour. */
function exposure(turn: Turn, step: number, others: number): number {
  // A stack is safe with it or without it.
  if (others > 1) return 0;
  const facesThatHit = Math.round(6 * turn.risk(turn.player, step));
  const stepsAtStake = step + 10;
  const cost = STACK + facesThatHit * stepsAtStake;
  // A lone piece is exposed, and a second one covers it.
  return others === 0 ? cost : -cost;
}

function score(turn: Turn, move: number): number {
  const from = turn.from(move);
  const to = turn.to(move);
  const leaving = from < 0 ? ENTERING : exposure(turn, from, turn.pieces(turn.player, from) - 1);
  const arriving = exposure(turn, to, turn.pieces(turn.player, to));
  const capture = VICTIMS_STEP * (turn.victim(move) + 1);
  return leaving - arriving + capture;
}

export default defineStrategy({
  name: 'safe-stack',
  about: 'builds and keeps stacks, and avoids leaving lone pieces where they can be hit',
  create: () => (turn) => {
    let best = 0;
    let bestScore = score(turn, 0);
    for (let move = 1; move < turn.count; move++) {
      const moveScore = score(turn, move);
      // The last of equal moves wins.
      if (moveScore >= bestScore) {
        best = move;
        bestScore = moveScore;
      }
    }
    return best;
  },
});
