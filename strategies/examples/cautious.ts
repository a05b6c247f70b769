import { defineStrategy } from 'ludolab';

/** Captures if it can; otherwise trades the danger it leaves for the danger it meets. */
export default defineStrategy({
  name: 'cautious',
  create: () => (turn) => {
    const danger = (step: number): number => turn.risk(turn.player, step) * (step + 10);
    const score = (move: number): number => turn.victim(move) + danger(turn.from(move)) - danger(turn.to(move));
    let best = 0;
    for (let move = 1; move < turn.count; move++) if (score(move) >= score(best)) best = move;
    return best;
  },
});
