import type { Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';
import { type OnSweep, type Outcome, outcomes, perfectValues } from './bounds.js';
import { mustEnd } from './endless.js';
import { explore, type Graph, type Policy } from './graph.js';
import { perfectMover, solutionOf } from './solution.js';

/** How the game ends from each start when both sides play perfectly. `graph` holds every play from those starts. */
export function perfectOutcomes(setup: Setup, starts: readonly string[], graph: Graph, onSweep?: OnSweep): Outcome[] {
  if (mustEnd(graph)) {
    const values = perfectValues(graph, true, { wanted: graph.starts, onSweep });
    return graph.starts.map((start) => ({ seatOne: values[start], neverEnds: 0 }));
  }
  // A value cannot tell an endless game from an even chance, so the best moves are followed to see.
  const bestMove = perfectMover(solutionOf(graph, onSweep), createBoard(setup));
  const policy: Policy = (board) => new Array(board.count).fill(0).with(bestMove(board), 1);
  return outcomes(explore(setup, starts, [policy]), [0, 0], onSweep);
}
