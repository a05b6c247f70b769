// Games that need never end. Their equations have many solutions, so sweeps alone cannot find the true one.
import { Finished, type Graph, type Layer } from './graph.js';
import type { Seating } from './sweep.js';

/** The mark of a position from which no way to the end has been found. */
export const NO_WAY = 2 ** 31 - 1;

/** Asks something of one cast, whose plays are those of the layer from `first` to before `end`. */
type CastTest = (layer: Layer, mover: number, first: number, end: number) => boolean;

/** Each position's mark: 0 for the finished ones, and no way yet for the rest. */
export function unmarked({ size }: Graph): Int32Array {
  return new Int32Array(Finished.Count + size).fill(NO_WAY, Finished.Count);
}

/** Marks each position that has a cast which `leadsOn`, until there are no more. */
export function spread({ layers, falls }: Graph, marks: Int32Array, leadsOn: CastTest, nextMark = () => 0): void {
  for (let spreading = true; spreading; ) {
    spreading = false;
    for (const layer of layers) {
      const { positions, plays } = layer;
      for (let index = 0, at = 0; index < positions.length; index++) {
        const position = positions.items[index];
        for (let fall = 0; fall < falls.length; fall++) {
          const first = at;
          while ((plays.items[at++] & 1) === 0);
          if (marks[position >> 1] !== NO_WAY || !leadsOn(layer, position & 1, first, at)) continue;
          marks[position >> 1] = nextMark();
          spreading = true;
        }
      }
    }
  }
}

/** The test that a cast leads to marked positions however it is played. */
export function allMarked(marks: Int32Array): CastTest {
  return ({ plays }, _, first, end) => {
    for (let at = first; at < end; at++) if (marks[plays.items[at] >> 1] === NO_WAY) return false;
    return true;
  };
}

/** Whether the dice end the game sooner or later, however both sides play. */
export function mustEnd(graph: Graph): boolean {
  const marks = unmarked(graph);
  spread(graph, marks, allMarked(marks));
  return !marks.includes(NO_WAY);
}

/** Marks the positions from which these policies can finish the game. */
export function waysToEnd(graph: Graph, seating: Seating): Int32Array {
  const marks = unmarked(graph);
  spread(graph, marks, ({ plays, chances }, mover, first, end) => {
    const policy = chances[seating[mover]].items;
    for (let at = first; at < end; at++) if (policy[at] > 0 && marks[plays.items[at] >> 1] !== NO_WAY) return true;
    return false;
  });
  return marks;
}

/**
 * Tightens the bound that flatters `seat`, where it rests only on itself round a loop. An endless game is worth half a
 * win, so a position is worth more only if the seat can force a path to its win on which none is worth less.
 * After Phalakarn et al., "Widest paths and global propagation in bounded value iteration for stochastic games" (2020).
 */
export function deflate({ layers, falls }: Graph, bound: Float64Array, seat: number): void {
  // Signed so that more is better for the seat.
  const sign = 1 - 2 * seat;
  const widths = bound.map((value, number) => Math.min(sign * value, number < Finished.Count ? 1 : sign * 0.5));
  for (let widening = true; widening; ) {
    widening = false;
    for (const { positions, plays } of layers) {
      for (let index = 0, at = 0; index < positions.length; index++) {
        const number = positions.items[index] >> 1;
        const isMover = (positions.items[index] & 1) === seat;
        let widest = -1;
        for (let fall = 0; fall < falls.length; fall++) {
          let chosen = widths[plays.items[at] >> 1];
          while ((plays.items[at++] & 1) === 0) {
            const other = widths[plays.items[at] >> 1];
            chosen = isMover ? Math.max(chosen, other) : Math.min(chosen, other);
          }
          widest = Math.max(widest, chosen);
        }
        const width = Math.min(widest, sign * bound[number]);
        if (width <= widths[number]) continue;
        widths[number] = width;
        widening = true;
      }
    }
  }
  for (let number = Finished.Count; number < bound.length; number++) bound[number] = sign * widths[number];
}
