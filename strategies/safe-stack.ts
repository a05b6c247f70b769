import { defineStrategy, type Turn } from 'ludolab';

// Scores are in sixths of a step, so that they are whole numbers.
const UNTHREATENED_STACK = 3;
const ENTERING = 36;
const VICTIMS_STEP = 3;

/** What it costs to put a piece on a step with `others` of its colour: a lone one is exposed, a second covers it. */
function exposure(turn: Turn, step: number, others: number): number {
  const faces = (6 * turn.risk(turn.player, step) + 0.5) | 0;
  return Math.imul((1 - 2 * others) & ((others - 2) >> 31), UNTHREATENED_STACK + Math.imul(faces, step + 10));
}

export default defineStrategy({
  name: 'safe-stack',
  about: 'builds and keeps stacks, and avoids leaving lone pieces where they can be hit',
  create: () => (turn) => {
    const { player, count } = turn;
    // A score with its move in the low bits, so that keeping the best takes no branch. The last wins a tie.
    let best = -1 << 20;
    for (let move = 0; move < count; move++) {
      const from = turn.from(move);
      const to = turn.to(move);
      const leaving = (from < 0 ? ENTERING : exposure(turn, from, turn.pieces(player, from) - 1)) | 0;
      const score = leaving - exposure(turn, to, turn.pieces(player, to)) + VICTIMS_STEP * (turn.victim(move) + 1);
      const gain = ((score << 8) | move) - best;
      best += gain & ~(gain >> 31);
    }
    return best & 255;
  },
});
