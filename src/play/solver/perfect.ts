import { loadedGame } from '../../games/file/load.js';
import type { Board, Game, Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';
import { openings } from '../../search/solver/graph.js';
import { checkSolvable } from '../../search/solver/limits.js';
import { perfectMover, type Solution, solvePerfectly } from '../../search/solver/solution.js';
import type { Entrant } from '../matchup.js';
import type { Chooser } from '../strategy.js';

const idOf = ({ game, players, rules, file }: Setup): string =>
  JSON.stringify([game, players, rules, file?.fingerprint]);

export interface Solved {
  readonly setup: Setup;
  readonly solution: Solution;
}

/** What came with this thread's task. It may cover only an ending, so no later task may use it. */
let handed: Solved | undefined;
/** What this thread last solved by itself. One is enough, since it plays one setup at a time. */
let own: (Solved & { readonly game: Game | undefined }) | undefined;
let lastChecked: string | undefined;

/** Hands this thread a solution that was worked out on another, or takes the last one away. */
export function useSolution(solved: Solved | undefined): void {
  handed = solved;
}

function knownSolution(setup: Setup): Solution | undefined {
  // A game's file that has been run again may have read other data.
  if (setup.file !== undefined && own?.game !== loadedGame(setup.file)) own = undefined;
  return [handed, own].find((solved) => solved && idOf(solved.setup) === idOf(setup))?.solution;
}

function solveHere(setup: Setup): Solution {
  own = { setup, game: setup.file && loadedGame(setup.file), solution: solvePerfectly(setup, openings(setup)) };
  return own.solution;
}

export const isPerfect = ({ source }: Pick<Entrant, 'source'>): boolean =>
  source.kind === 'built-in' && source.name === 'perfect';

/** Refuses a game that is too large to solve from these positions. An ending of it may be small enough. */
export function checkPerfect(setup: Setup, starts: readonly string[] = openings(setup)): void {
  checkSolvable(setup, starts);
  lastChecked = idOf(setup);
}

/** A perfect player for `create` to return. It refuses a game that is too large, and solves it at its first choice. */
export function perfect(setup: Setup): Chooser {
  if (knownSolution(setup) === undefined && lastChecked !== idOf(setup)) checkPerfect(setup);
  let bestMove: ((board: Board) => number) | undefined;
  return (turn) => {
    bestMove ??= perfectMover(knownSolution(setup) ?? solveHere(setup), createBoard(setup));
    return bestMove(turn.scratch());
  };
}
