// Value iteration in place (Gauss–Seidel), from the end of the game back, so that one sweep carries a value far.
// A value is the first seat's chance to win, by the position's number.
import { Finished, type Graph, type Layer } from './graph.js';

/** The policy that plays each seat, by index. Without one, both play perfectly. */
export type Seating = readonly [number, number];

/** Values that are all `guess`, but for the finished positions. */
export function guessed({ size }: Graph, guess: number): Float64Array {
  const values = new Float64Array(Finished.Count + size).fill(guess);
  values[Finished.WonBySeatOne] = 1;
  values[Finished.WonBySeatTwo] = 0;
  return values;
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

/** Works out each value anew from those that its casts lead to. Returns the largest change. */
export function sweep(graph: Graph, values: Float64Array, seating?: Seating): number {
  const falls = Float64Array.from(graph.falls, ({ chance }) => chance);
  let change = 0;
  for (const layer of graph.layers) {
    const moved = seating ? sweepPolicies(layer, falls, values, seating) : sweepPerfect(layer, falls, values);
    change = Math.max(change, moved);
  }
  return change;
}
