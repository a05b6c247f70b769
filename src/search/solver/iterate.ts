// Value iteration in place (Gauss–Seidel), from the end of the game back, so that one sweep carries a value far.
import { InputError } from '../../base/errors.js';
import { grouped } from '../../base/text.js';
import { Finished, type Graph, type Layer } from './graph.js';

/** The policy that plays each seat, by index. Without one, both play perfectly. */
export type Seating = readonly [number, number];

const MOST_SWEEPS = 20_000;

/** Changes shrink geometrically, so the last two tell how far the values have yet to move. */
function isSettled(change: number, before: number): boolean {
  return change < 1e-14 || (change < 1e-9 && change < 1e-8 * (1 - change / before));
}

/** Each mover takes its best play. Returns the largest change. */
function sweepPerfect(layer: Layer, falls: Float64Array, values: Float64Array): number {
  const positions = layer.positions.items;
  const plays = layer.plays.items;
  let change = 0;
  for (let index = 0, at = 0; index < layer.positions.length; index++) {
    // Values are the first seat's, so the second wants the least.
    const sign = 1 - 2 * (positions[index] & 1);
    let value = 0;
    for (let fall = 0; fall < falls.length; fall++) {
      let best = sign * values[plays[at] >> 1];
      while ((plays[at++] & 1) === 0) {
        const other = sign * values[plays[at] >> 1];
        // The larger of the two, without a branch that would be mispredicted.
        best = 0.5 * (best + other + Math.abs(best - other));
      }
      value += falls[fall] * sign * best;
    }
    change = Math.max(change, Math.abs(value - values[positions[index] >> 1]));
    values[positions[index] >> 1] = value;
  }
  return change;
}

/** Each mover plays by its policy. Returns the largest change. */
function sweepPolicies(layer: Layer, falls: Float64Array, values: Float64Array, seating: Seating): number {
  const positions = layer.positions.items;
  const plays = layer.plays.items;
  const bySeat = seating.map((policy) => layer.chances[policy].items);
  let change = 0;
  for (let index = 0, at = 0; index < layer.positions.length; index++) {
    const chances = bySeat[positions[index] & 1];
    let sum = 0;
    let total = 0;
    for (let fall = 0; fall < falls.length; at++) {
      const chance = falls[fall] * chances[at];
      sum += chance * values[plays[at] >> 1];
      total += chance;
      fall += plays[at] & 1;
    }
    // Chances are stored in 32 bits, so their total is not quite 1.
    const value = sum / total;
    change = Math.max(change, Math.abs(value - values[positions[index] >> 1]));
    values[positions[index] >> 1] = value;
  }
  return change;
}

/** Whether the game can be finished from every position. If not, the equations have many solutions. */
function alwaysEnds({ layers, falls, size }: Graph, seating: Seating | undefined): boolean {
  const ends = new Uint8Array(Finished.Count + size).fill(1, 0, Finished.Count);
  let marked = 0;
  for (let before = -1; marked > before && marked < size; ) {
    before = marked;
    for (const { positions, plays, chances } of layers) {
      for (let index = 0, at = 0; index < positions.length; index++) {
        const position = positions.items[index];
        const policy = seating && chances[seating[position & 1]].items;
        let canEnd = 0;
        for (let fall = 0; fall < falls.length; fall += plays.items[at++] & 1) {
          if (policy === undefined || policy[at] > 0) canEnd |= ends[plays.items[at] >> 1];
        }
        marked += canEnd - ends[position >> 1];
        ends[position >> 1] = canEnd;
      }
    }
  }
  return marked === size;
}

/** The first seat's chance to win from each position, by its number. */
export function iterate(graph: Graph, seating?: Seating, onSweep?: (change: number) => void): Float64Array {
  if (!alwaysEnds(graph, seating)) {
    throw new InputError(
      `This cannot be solved: ${seating ? 'these strategies' : 'play'} can reach a position from which the game never ends.`,
    );
  }
  const falls = Float64Array.from(graph.falls, ({ chance }) => chance);
  const values = new Float64Array(Finished.Count + graph.size).fill(0.5);
  values[Finished.WonBySeatOne] = 1;
  values[Finished.WonBySeatTwo] = 0;
  for (let sweep = 0, before = 1; sweep < MOST_SWEEPS; sweep++) {
    let change = 0;
    for (const layer of graph.layers) {
      const moved = seating ? sweepPolicies(layer, falls, values, seating) : sweepPerfect(layer, falls, values);
      change = Math.max(change, moved);
    }
    onSweep?.(change);
    if (isSettled(change, before)) return values;
    before = change;
  }
  throw new InputError(`This cannot be solved: the chances had not settled after ${grouped(MOST_SWEEPS)} sweeps.`);
}
