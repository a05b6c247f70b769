/**
 * The files in strategies/, each with a revision that goes up whenever its play changes.
 * They are loaded like a user's, since they use nothing but what the package exports.
 */
export const BUILT_INS: Readonly<Record<string, number>> = {
  random: 1,
  'greedy-capture': 1,
  'safe-stack': 1,
  expectimax: 1,
  weighted: 1,
  perfect: 1,
  'random-piece': 1,
  expert: 1,
  mcts: 1,
};
