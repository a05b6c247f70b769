// What `perfect` plays by.
import type { Board, Setup } from '../../games/game.js';
import { type Node, Plays } from '../plays.js';
import { type OnSweep, perfectValues } from './bounds.js';
import { allMarked, mustEnd, NO_WAY, spread, unmarked } from './endless.js';
import { explore, Finished, type Graph } from './graph.js';
import { PositionMap } from './position-map.js';
import { guessed, sweep } from './sweep.js';

/** Its arrays are the slots of `PositionMap`s, which threads share. */
export interface Solution {
  /** The first seat's chance in every position under perfect play. */
  readonly values: Float64Array;
  /** For each seat whose first best moves could loop for ever, what `detoursOf` gives. */
  readonly detours: readonly (Float64Array | undefined)[];
  readonly byteLength: number;
}

/** How near the values are to the truth. */
const ACCURACY = 1e-7;
/** Plays whose chances are so close may be equal. */
const EQUAL = 5 * ACCURACY;
const MOST_SWEEPS = 20_000;

const chanceOf = (seat: number, value: number): number => (seat === 0 ? value : 1 - value);

/**
 * Values swept from an even chance until they stop moving. Their last bits decide between equal moves, so stored runs
 * rely on every step of this.
 */
function sweptFromEven(graph: Graph): Float64Array {
  const values = guessed(graph, 0.5);
  for (let sweeps = 0, before = 1; sweeps < MOST_SWEEPS; sweeps++) {
    const change = sweep(graph, values);
    if (change < 1e-14 || (change < 1e-9 && change < 1e-8 * (1 - change / before))) break;
    before = change;
  }
  return values;
}

/**
 * 0 for each position from which the seat's first best moves can end the game, whatever the opponent does. From any
 * other, an equal move can lead to a lower number, if there is a way at all.
 */
function detoursOf(graph: Graph, values: Float64Array, seat: number): Int32Array | undefined {
  const marks = unmarked(graph);
  // The side that is behind is glad of an endless game.
  for (const number of values.keys()) if (chanceOf(seat, values[number]) < 0.5 - EQUAL) marks[number] = 0;
  const forced = allMarked(marks);
  const won = seat === 0 ? Finished.WonBySeatOne : Finished.WonBySeatTwo;
  const worth = (number: number): number => chanceOf(seat, values[number]);
  let detours = 0;
  for (const mayDetour of [false, true]) {
    spread(
      graph,
      marks,
      (layer, mover, first, end) => {
        if (mover !== seat) return forced(layer, mover, first, end);
        const ends = Array.from(layer.plays.items.subarray(first, end), (play) => play >> 1);
        const best = ends.includes(won) ? won : ends.reduce((a, b) => (worth(b) > worth(a) ? b : a));
        const allowed = mayDetour ? ends.filter((other) => worth(other) >= worth(best) - EQUAL) : [best];
        return allowed.some((number) => marks[number] !== NO_WAY);
      },
      () => (mayDetour ? ++detours : 0),
    );
  }
  return detours > 0 ? marks : undefined;
}

export function solutionOf(graph: Graph, onSweep?: OnSweep): Solution {
  const ends = mustEnd(graph);
  const bounded = perfectValues(graph, ends, { goal: ACCURACY, onSweep });
  const swept = sweptFromEven(graph);
  const chosen = swept.every((value, number) => Math.abs(value - bounded[number]) < 1.5 * ACCURACY) ? swept : bounded;
  const values = graph.numbers.share(chosen);
  const detours = [0, 1].map((seat) => {
    const marks = ends ? undefined : detoursOf(graph, chosen, seat);
    return marks && graph.numbers.share(marks);
  });
  return { values, detours, byteLength: values.byteLength * (1 + detours.filter(Boolean).length) };
}

export function solvePerfectly(setup: Setup, starts: readonly string[]): Solution {
  return solutionOf(explore(setup, starts, []));
}

/** Gives the first move of the first best play, unless that could loop for ever and an equal play would not. */
export function perfectMover(solution: Solution, template: Board): (board: Board) => number {
  const values = new PositionMap(solution.values);
  const detours = solution.detours.map((slots) => slots && new PositionMap(slots));
  const plays = new Plays(template);
  const worth = (seat: number, { board }: Node): number => {
    if (board.winner >= 0) return Number(board.winner === seat);
    const value = values.get(board.key());
    if (value < 0) throw new Error('this position cannot be reached from the start, so it was not solved');
    return chanceOf(seat, value);
  };
  const bestPlay = (seat: number): Node => {
    const ends = plays.ends.slice(0, plays.count);
    const best =
      ends.find(({ board }) => board.winner === seat) ??
      ends.reduce((a, b) => (worth(seat, b) > worth(seat, a) ? b : a));
    const detour = ({ board }: Node): number => (board.winner >= 0 ? 0 : (detours[seat]?.get(board.key()) ?? 0));
    if (detour(best) === 0) return best;
    const equals = ends.filter((end) => worth(seat, end) >= worth(seat, best) - EQUAL);
    return equals.reduce((a, b) => (detour(b) < detour(a) ? b : a), best);
  };
  return (board) => {
    board.copyTo(plays.root);
    plays.find();
    return bestPlay(board.player).moves()[0];
  };
}
