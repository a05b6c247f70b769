import { defineStrategy, InputError, type Turn } from 'ludolab';

// Features are counted in steps. Scores are whole numbers, so the twin in src/play/lanes plays the very same moves.

/** The steps that a yes-or-no feature counts for. */
const YES = 30;
const MOST_WEIGHT = 100;

/** Tuned against safe-stack in two-player Ludo. */
const DEFAULTS = {
  capture: 30,
  victim: 40,
  enter: 36,
  escape: 30,
  danger: -50,
  stack: -6,
  unstack: -2,
  safe: 4,
  lane: -5,
  home: 12,
  progress: 7,
};

type Weights = typeof DEFAULTS;

function rounded(params: Weights): Weights {
  const weights = { ...params };
  for (const name of Object.keys(weights) as (keyof Weights)[]) {
    weights[name] = Math.round(params[name]) | 0;
    if (!(Math.abs(params[name]) <= MOST_WEIGHT)) {
      throw new InputError(`The weight ${name} must be from -${MOST_WEIGHT} to ${MOST_WEIGHT}, not ${params[name]}.`);
    }
  }
  return weights;
}

/** The steps that a piece puts at risk by joining `others` of its colour: a lone one is exposed, a second covers it. */
function exposure(turn: Turn, step: number, others: number): number {
  if (others > 1) return 0;
  const sixtieths = Math.round(60 * turn.risk(turn.player, step));
  const steps = ((sixtieths * (step + 10)) / 60) | 0;
  return others === 0 ? steps : 0 - steps;
}

function leaving(turn: Turn, from: number, weights: Weights): number {
  if (from < 0) return YES * weights.enter;
  const others = turn.pieces(turn.player, from) - 1;
  const unstack = others === 1 ? YES * weights.unstack : 0;
  return weights.progress * (from + 1) + weights.escape * exposure(turn, from, others) + unstack;
}

function arriving(turn: Turn, from: number, to: number, weights: Weights): number {
  const square = turn.square(to);
  if (square === 'home') return YES * weights.home;
  const others = turn.pieces(turn.player, to);
  let score = weights.danger * exposure(turn, to, others);
  if (others === 1) score += YES * weights.stack;
  if (square === 'safe') score += YES * weights.safe;
  if (square === 'lane' && turn.square(from) !== 'lane') score += YES * weights.lane;
  return score;
}

function capturing(turn: Turn, move: number, weights: Weights): number {
  return turn.captures(move) > 0 ? YES * weights.capture + weights.victim * (turn.victim(move) + 1) : 0;
}

export default defineStrategy({
  name: 'weighted',
  about: 'plays the move with the best weighted sum of features; the weights are whole numbers from -100 to 100',
  params: DEFAULTS,
  create({ params }) {
    const weights = rounded(params);
    return (turn) => {
      let best = 0;
      let bestScore = Number.NEGATIVE_INFINITY;
      for (let move = 0; move < turn.count; move++) {
        const from = turn.from(move);
        const score =
          leaving(turn, from, weights) + arriving(turn, from, turn.to(move), weights) + capturing(turn, move, weights);
        // The last wins a tie.
        if (score >= bestScore) {
          best = move;
          bestScore = score;
        }
      }
      return best;
    };
  },
});
