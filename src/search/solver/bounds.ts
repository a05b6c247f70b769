// Closes in on each chance from below and from above (interval iteration). Values that merely stop moving prove nothing.
import { InputError } from '../../base/errors.js';
import { grouped } from '../../base/text.js';
import { deflate, NO_WAY, waysToEnd } from './endless.js';
import type { Graph } from './graph.js';
import { guessed, type Seating, sweep } from './sweep.js';

/** The gap between its bounds at which a chance is settled. */
export const GOAL = 1e-9;

/** A small game may have as many more sweeps as visit so many positions. */
const MOST = { sweeps: 40_000, visits: 10_000_000 };
/** Deflating costs several sweeps. */
const SWEEPS_TO_DEFLATE = 8;

/** Hears the widest gap that is left, and the most that the sweep moved a bound. */
export type OnSweep = (gap: number, change: number) => void;

interface Closing {
  /** The positions whose chances are wanted. By default, all. */
  readonly wanted?: readonly number[];
  readonly goal?: number;
  readonly onSweep?: OnSweep;
}

/** How a game ends from some position. The rest is the second seat's chance. */
export interface Outcome {
  readonly seatOne: number;
  readonly neverEnds: number;
}

function unsettled(sweeps: number, low: number, high: number): InputError {
  const [least, most] = [Math.floor(1e9 * low) / 1e9, Math.min(1, Math.ceil(1e9 * high) / 1e9)];
  return new InputError(
    `This cannot be solved: its games are so long that after ${grouped(sweeps)} sweeps a chance of the first seat ` +
      `is known only to lie between ${least.toFixed(9)} and ${most.toFixed(9)}.`,
  );
}

/** Improves the bounds until they meet, and returns the values halfway between them. */
function closeIn(
  lower: Float64Array,
  upper: Float64Array,
  improve: (sweeps: number) => number,
  { wanted, goal = GOAL, onSweep }: Closing,
): Float64Array {
  const gapAt = (number: number): number => upper[number] - lower[number];
  for (let sweeps = 1; ; sweeps++) {
    const change = improve(sweeps);
    let widest = wanted?.[0] ?? 0;
    for (const number of wanted ?? lower.keys()) if (gapAt(number) > gapAt(widest)) widest = number;
    onSweep?.(gapAt(widest), change);
    if (gapAt(widest) < goal) break;
    if (sweeps >= MOST.sweeps && sweeps * lower.length >= MOST.visits) {
      throw unsettled(sweeps, lower[widest], upper[widest]);
    }
  }
  for (const number of lower.keys()) lower[number] += gapAt(number) / 2;
  return lower;
}

/** The first seat's chance under perfect play. If a game need not end, one that never does counts as half a win. */
export function perfectValues(graph: Graph, mustEnd: boolean, closing: Closing): Float64Array {
  const [lower, upper] = [guessed(graph, 0), guessed(graph, 1)];
  const improve = (sweeps: number): number => {
    if (!mustEnd && sweeps % SWEEPS_TO_DEFLATE === 0) {
      deflate(graph, upper, 0);
      deflate(graph, lower, 1);
    }
    return Math.max(sweep(graph, lower), sweep(graph, upper));
  };
  return closeIn(lower, upper, improve, closing);
}

/** How the game ends from each start when policies play it. */
export function outcomes(graph: Graph, seating: Seating, onSweep?: OnSweep): Outcome[] {
  const ways = waysToEnd(graph, seating);
  const valuesIf = (endless: number): number[] => {
    const [lower, upper] = [guessed(graph, 0), guessed(graph, 1)];
    for (const number of ways.keys()) if (ways[number] === NO_WAY) lower[number] = upper[number] = endless;
    const improve = (): number => Math.max(sweep(graph, lower, seating), sweep(graph, upper, seating));
    const values = closeIn(lower, upper, improve, { wanted: graph.starts, onSweep });
    return graph.starts.map((start) => values[start]);
  };
  const wins = valuesIf(0);
  const notLost = ways.includes(NO_WAY) ? valuesIf(1) : wins;
  return wins.map((seatOne, start) => ({ seatOne, neverEnds: Math.max(0, notLost[start] - seatOne) }));
}
