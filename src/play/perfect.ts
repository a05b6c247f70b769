import type { Setup } from '../games/game.js';
import { DEPTH_ONE } from '../search/search.js';
import { openings } from '../search/solver/graph.js';
import { checkSolvable } from '../search/solver/limits.js';
import { exactEvaluation, type Solution, solvePerfectly } from '../search/solver/solution.js';
import { expectimax } from './searcher.js';
import type { Chooser } from './strategy.js';

const idOf = ({ game, players, rules, file }: Setup): string =>
  JSON.stringify([game, players, rules, file?.fingerprint]);

/** This thread's latest solution. One is enough, since a thread plays one setup at a time. */
let latest: { id: string; solution: Solution } | undefined;
let lastChecked: string | undefined;

export interface Solved {
  readonly setup: Setup;
  readonly solution: Solution;
}

/** Hands this thread a solution that was worked out on another. */
export function useSolution({ setup, solution }: Solved): void {
  latest = { id: idOf(setup), solution };
}

function solutionOf(setup: Setup): Solution {
  if (latest?.id !== idOf(setup)) latest = { id: idOf(setup), solution: solvePerfectly(setup, openings(setup)) };
  return latest.solution;
}

/** A perfect player for `create` to return. It refuses a game that is too large, and solves it at its first choice. */
export function perfect(setup: Setup): Chooser {
  if (latest?.id !== idOf(setup) && lastChecked !== idOf(setup)) checkSolvable(setup, openings(setup));
  lastChecked = idOf(setup);
  let choose: Chooser | undefined;
  return (turn) => {
    choose ??= expectimax(setup, { ...DEPTH_ONE, evaluation: exactEvaluation(solutionOf(setup)) });
    return choose(turn);
  };
}
