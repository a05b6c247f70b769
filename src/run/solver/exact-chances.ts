// The solver's tasks, as a thread runs them.
import type { Setup } from '../../games/game.js';
import { Heartbeat } from '../../play/heartbeat.js';
import type { Entrant } from '../../play/matchup.js';
import { StrategyPolicy } from '../../play/solver/policy.js';
import type { Strategy } from '../../play/strategy.js';
import { type OnSweep, type Outcome, outcomes } from '../../search/solver/bounds.js';
import { explore, type Policy } from '../../search/solver/graph.js';
import { perfectOutcomes } from '../../search/solver/perfect-play.js';
import type { Seating } from '../../search/solver/sweep.js';
import { createChooser } from '../../strategy/load.js';

/** What a solving thread keeps in shared memory, for a progress line. */
export const enum Gauge {
  Positions,
  Sweeps,
  /** The largest change of the last sweep. */
  Change,
  /** How far apart the bounds of a wanted chance still are. */
  Gap,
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
  /** How the game ends from each start: with the entrants in order and then, if there are two, swapped. */
  readonly outcomes: readonly (readonly Outcome[])[];
}

/** For one entrant and for two. */
const SEATINGS: readonly (readonly Seating[])[] = [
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
  const onSweep: OnSweep = (gap, change) => {
    gauge[Gauge.Sweeps]++;
    gauge[Gauge.Gap] = gap;
    gauge[Gauge.Change] = change;
  };
  return {
    positions: graph.size,
    outcomes:
      entrants.length === 0
        ? [perfectOutcomes(setup, starts, graph, onSweep)]
        : SEATINGS[entrants.length - 1].map((seating) => outcomes(graph, seating, onSweep)),
  };
}
