// The solver's tasks, as a thread runs them.
import type { Setup } from '../games/game.js';
import { Heartbeat } from '../play/heartbeat.js';
import type { Entrant } from '../play/matchup.js';
import { StrategyPolicy } from '../play/policy.js';
import type { Strategy } from '../play/strategy.js';
import { explore, type Policy } from '../search/solver/graph.js';
import { iterate, type Seating } from '../search/solver/iterate.js';
import { createChooser } from '../strategy/load.js';

/** What a solving thread keeps in shared memory, for a progress line. */
export const enum Gauge {
  Positions,
  Sweeps,
  /** The largest change of the last sweep. */
  Change,
  Length,
}

export interface Problem {
  readonly setup: Setup;
  /** The positions to solve from. */
  readonly starts: readonly string[];
  /** The one of them that a user gave, if any. */
  readonly position?: string;
  /** None for perfect play, one for both seats, or two. */
  readonly entrants: readonly Entrant[];
  readonly gauge: Float64Array;
}

export interface Exact {
  readonly positions: number;
  /** The first seat's chance from each start: with the entrants in order and then, if there are two, swapped. */
  readonly chances: readonly (readonly number[])[];
}

export function createGauge(): Float64Array {
  return new Float64Array(new SharedArrayBuffer(8 * Gauge.Length));
}

/** For no entrant, one and two. */
const SEATINGS: readonly (readonly (Seating | undefined)[])[] = [
  [undefined],
  [[0, 0]],
  [
    [0, 1],
    [1, 0],
  ],
];

export function solveFor(problem: Problem, loaded: readonly Strategy[], heartbeat: Int32Array): Exact {
  const { setup, starts, entrants, gauge } = problem;
  const strategies = entrants.map(
    (entrant, index) => new StrategyPolicy(setup, entrant.label, () => createChooser(loaded[index], entrant, setup)),
  );
  // The watchdog takes an entrant for a seat.
  const watched = <Value>(entrant: number, ask: () => Value): Value => {
    heartbeat[Heartbeat.Choice] = ((heartbeat[Heartbeat.Choice] + 4) & ~3) | entrant;
    heartbeat[Heartbeat.Guarded] = Number(entrants[entrant].source.kind !== 'built-in') << entrant;
    const answer = ask();
    heartbeat[Heartbeat.Guarded] = 0;
    return answer;
  };
  const policies = strategies.map(
    (strategy, entrant): Policy =>
      (board) =>
        watched(entrant, () => strategy.chancesOn(board)),
  );
  const graph = explore(setup, starts, policies, (found) => {
    gauge[Gauge.Positions] = found;
  });
  for (const strategy of strategies) strategy.verify();
  const chances = SEATINGS[entrants.length].map((seating) => {
    const values = iterate(graph, seating, (change) => {
      gauge[Gauge.Sweeps]++;
      gauge[Gauge.Change] = change;
    });
    return graph.starts.map((start) => values[start]);
  });
  return { positions: graph.size, chances };
}
