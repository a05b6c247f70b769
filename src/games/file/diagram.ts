import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { Diagram, Square, SquareKind } from '../game.js';
import { BASE, type Cell } from './define.js';
import type { Layout } from './layout.js';

const MOST_CELLS = 200;

/** A square before it has a place in the picture. `colour` and `step` say how the first route through it knows it. */
interface Unplaced extends Omit<Square, 'column' | 'row'> {
  readonly colour: number;
  readonly step: number;
  readonly shared: boolean;
}

function squaresOf({ placesOn, stride, colours, players, home, rules }: Layout): Unplaced[] {
  return placesOn.flatMap((places) => {
    const on = places.map((place) => ({ colour: Math.floor(place / stride), step: (place % stride) - 1 }));
    const [{ colour, step }] = on;
    const shared = on.some((other) => other.colour !== colour);
    const store = step === BASE || step === home;
    const starters = on.filter((other) => other.step === rules.route.first);
    const owner = shared ? (starters.length === 1 ? starters[0].colour : undefined) : colour;
    const plain = shared ? (owner === undefined ? 'track' : 'start') : 'lane';
    const square = {
      ...{ colour, step, shared },
      kind: store ? 'store' : rules.isSafe?.(colour, step) ? 'safe' : plain,
      ...(owner !== undefined && { owner: owner % players }),
      ...(store && { label: step === BASE ? 'base' : 'home' }),
    } as const;
    // A route that crosses a square twice has it twice in the diagram, in one cell.
    const visits = Array.from({ length: colours }, (_, visitor) => on.filter((other) => other.colour === visitor));
    return Array.from({ length: Math.max(...visits.map(({ length }) => length)) }, (_, visit) => ({
      ...square,
      steps: visits.map((own) => own[visit]?.step ?? null),
    }));
  });
}

/** The shared squares clockwise round a rectangle, or in a row if they are few; each colour's own in a row. */
function plainCells(squares: readonly Unplaced[], colours: number): (square: Unplaced) => Cell {
  const idOf = ({ colour, step }: Unplaced): number => 4 * step + colour;
  const idsOf = (some: readonly Unplaced[]): number[] => [...new Set(some.map(idOf))];
  const shared = idsOf(squares.filter((square) => square.shared));
  const own = Array.from({ length: colours }, (_, colour) =>
    idsOf(squares.filter((square) => !square.shared && square.colour === colour)),
  );
  const half = Math.ceil(shared.length / 2);
  // As square as the rows inside allow.
  const wide = Math.max(Math.ceil(half / 2), ...own.map(({ length }) => length + 3));
  const high = half - wide;
  const ringed = high > colours;
  const onRing = (index: number): Cell => {
    if (index < wide) return { column: index, row: 0 };
    if (index < half) return { column: wide, row: index - wide };
    return index < half + wide ? { column: half + wide - index, row: high } : { column: 0, row: 2 * half - index };
  };
  return (square) => {
    const { colour } = square;
    const index = (square.shared ? shared : own[colour]).indexOf(idOf(square));
    if (square.shared) return ringed ? onRing(index) : { column: index, row: 0 };
    if (!ringed) return { column: index, row: colour + (shared.length > 0 ? 2 : 0) };
    return { column: index + ((wide + 1 - own[colour].length) >> 1), row: colour + ((high + 1 - colours) >> 1) };
  };
}

function checkedCell(cell: Cell): Cell {
  const fits = (at: number): boolean => Number.isInteger(at) && at >= 0 && at < MOST_CELLS;
  if (fits(cell?.column) && fits(cell.row)) return { column: cell.column, row: cell.row };
  throw new InputError(`its picture must give a column and a row from 0 to ${MOST_CELLS - 1}, not ${quoted(cell)}`);
}

/** The game's own picture, or a plain one. */
export function diagramOf(layout: Layout): Diagram {
  const { rules } = layout;
  const unplaced = squaresOf(layout);
  const plain = plainCells(unplaced, layout.colours);
  const squares = unplaced.map((square): Square => {
    const { colour, step, shared: _, ...rest } = square;
    return { ...rest, ...(rules.picture ? checkedCell(rules.picture(colour, step)) : plain(square)) };
  });
  const columns = Math.max(...squares.map(({ column }) => column)) + 1;
  const rows = Math.max(...squares.map(({ row }) => row)) + 1;
  return { columns, rows, squares, size: [columns, rows], scenery: [] };
}

/** By the first colour's route. Its own squares are a lane after the last that it shares, and safe before. */
export function squareKindsOf({ rules, home, squareOf, placesOn }: Layout): SquareKind[] {
  const shared = Array.from({ length: home }, (_, step) => placesOn[squareOf[step + 1]]?.length > 1);
  const kinds = shared.map((isShared, step): SquareKind => {
    if (!isShared) return step > shared.lastIndexOf(true) ? 'lane' : 'safe';
    return rules.isSafe?.(0, step) ? 'safe' : 'track';
  });
  return [...kinds, 'home'];
}
