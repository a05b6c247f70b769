import type { Evaluation, Setup } from '../../games/game.js';
import { explore } from './graph.js';
import { iterate } from './iterate.js';
import { PositionMap } from './position-map.js';

/** The first seat's chance in every position under perfect play: a `PositionMap`'s slots, which threads share. */
export type Solution = Float64Array;

export function solvePerfectly(setup: Setup, starts: readonly string[]): Solution {
  const graph = explore(setup, starts, []);
  graph.numbers.translate(iterate(graph));
  return graph.numbers.share();
}

export function exactEvaluation(solution: Solution): Evaluation {
  const values = new PositionMap(solution);
  return (board, chances) => {
    chances[0] = values.get(board.key());
    if (chances[0] < 0) throw new Error('this position cannot be reached from the start, so it was not solved');
    chances[1] = 1 - chances[0];
  };
}
