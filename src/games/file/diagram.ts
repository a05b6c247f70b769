import { InputError } from '../../base/errors.js';
import { listed, printable, quoted } from '../../base/text.js';
import { type Diagram, type Mark, type Outline, SAFE_MARK, SIGNS, type Square, type SquareKind } from '../game.js';
import { BASE, type Cell, type GameRules } from './define.js';
import type { Layout } from './layout.js';

const MOST_CELLS = 200;
const FEWEST_IN_A_RING = 24;

/** A colour's step on a square. */
interface Visit {
  readonly colour: number;
  readonly step: number;
}

/** A square before it has a place in the picture, and how the first route through it knows it. */
interface Unplaced extends Visit {
  readonly shared: boolean;
  readonly square: Omit<Square, 'column' | 'row'>;
}

function markOf(rules: GameRules, on: readonly Visit[], isSafe: boolean): Mark | undefined {
  if (rules.mark === undefined) return isSafe ? SAFE_MARK : undefined;
  const mark = on.map(({ colour, step }) => rules.mark?.(colour, step)).find(Boolean);
  if (mark === undefined) return undefined;
  const { sign, meaning } = mark;
  if (SIGNS.includes(sign) && typeof meaning === 'string') return { sign, meaning: printable(meaning) };
  throw new InputError(`its mark must give a sign (${listed(SIGNS)}) and a meaning, not ${quoted(mark)}`);
}

function squaresOf({ placesOn, squareOf, stride, steps, colours, players, home, rules }: Layout): Unplaced[] {
  /** A named square that the route leaves for a shared one is track, though at this table only one colour comes by. */
  const isTrack = ({ colour, step }: Visit): boolean =>
    rules.square(colour, step) !== undefined &&
    steps.some((later) => later > step && placesOn[squareOf[stride * colour + later + 1]].length > 1);
  return placesOn.flatMap((places) => {
    const on = places.map((place): Visit => ({ colour: Math.floor(place / stride), step: (place % stride) - 1 }));
    const [{ colour, step }] = on;
    const store = step === BASE || step === home;
    const shared = on.some((other) => other.colour !== colour);
    const track = shared || (!store && rules.picture !== undefined && isTrack(on[0]));
    const starters = on.filter((other) => other.step === rules.route.first);
    const owner = track ? (starters.length === 1 ? starters[0].colour : undefined) : colour;
    const plain = track ? (owner === undefined ? 'track' : 'start') : 'lane';
    const isSafe = !store && on.some((visit) => rules.isSafe?.(visit.colour, visit.step));
    const mark = store ? undefined : markOf(rules, on, isSafe);
    const square = {
      kind: store ? 'store' : isSafe ? 'safe' : plain,
      ...(owner !== undefined && { owner: owner % players, ...(colours > players && { colour: owner }) }),
      ...(store && { label: step === BASE ? 'base' : 'home' }),
      ...(mark && { mark }),
    } as const;
    // A route that crosses a square twice has it twice in the diagram, in one cell.
    const visits = Array.from({ length: colours }, (_, visitor) => on.filter((other) => other.colour === visitor));
    return Array.from({ length: Math.max(...visits.map(({ length }) => length)) }, (_, visit) => ({
      ...{ colour, step, shared },
      square: { ...square, steps: visits.map((own) => own[visit]?.step ?? null) },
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
  const squarest = Math.ceil(half / 2);
  // The colours' rows go inside if the ring can be made wide enough for them, and otherwise below.
  const roomy = Math.max(squarest, ...own.map(({ length }) => length + 3));
  const inside = half - roomy > colours;
  const ringed = inside || shared.length >= FEWEST_IN_A_RING;
  const wide = inside ? roomy : squarest;
  const high = ringed ? half - wide : 0;
  const onRing = (index: number): Cell => {
    if (index < wide) return { column: index, row: 0 };
    if (index < half) return { column: wide, row: index - wide };
    return index < half + wide ? { column: half + wide - index, row: high } : { column: 0, row: 2 * half - index };
  };
  return (square) => {
    const { colour } = square;
    const index = (square.shared ? shared : own[colour]).indexOf(idOf(square));
    if (square.shared) return ringed ? onRing(index) : { column: index, row: 0 };
    if (!inside) return { column: index, row: colour + (shared.length > 0 ? high + 2 : 0) };
    return { column: index + ((wide + 1 - own[colour].length) >> 1), row: colour + ((high + 1 - colours) >> 1) };
  };
}

const isWithin = (at: number): boolean => typeof at === 'number' && at >= 0 && at <= MOST_CELLS;

function checkedSpots(what: string, spots: Outline): Outline {
  const isSpot = (spot: Outline[number]): boolean => Array.isArray(spot) && spot.length === 2 && spot.every(isWithin);
  if (Array.isArray(spots) && spots.length > 0 && spots.every(isSpot)) return spots.map(([x, y]) => [x, y]);
  throw new InputError(`its ${what} must list spots such as [3, 0.5], from 0 to ${MOST_CELLS}, not ${quoted(spots)}`);
}

function checkedCell(cell: Cell): Cell {
  const fits = (at: number): boolean => Number.isInteger(at) && at >= 0 && at < MOST_CELLS;
  if (!fits(cell?.column) || !fits(cell.row)) {
    throw new InputError(`its picture must give a column and a row from 0 to ${MOST_CELLS - 1}, not ${quoted(cell)}`);
  }
  const { column, row, shape } = cell;
  if (shape === undefined) return { column, row };
  const [outline, spots] = [checkedSpots("shape's outline", shape.outline), checkedSpots("shape's spots", shape.spots)];
  return { column, row, shape: { outline, spots } };
}

/** The game's own picture, or a plain one. */
export function diagramOf(layout: Layout): Diagram {
  const { rules } = layout;
  const unplaced = squaresOf(layout);
  const plain = plainCells(unplaced, layout.colours);
  const squares = unplaced.map(
    (it): Square => ({ ...it.square, ...(rules.picture ? checkedCell(rules.picture(it.colour, it.step)) : plain(it)) }),
  );
  const scenery = Array.from(rules.scenery ?? [], (outline) => checkedSpots('scenery', outline));
  const edge = rules.edge && checkedSpots('edge', rules.edge);
  const columns = Math.max(...squares.map(({ column }) => column)) + 1;
  const rows = Math.max(...squares.map(({ row }) => row)) + 1;
  const corners = [...squares.flatMap(({ shape }) => shape?.outline ?? []), ...scenery.flat(), ...(edge ?? [])];
  const size = [Math.max(columns, ...corners.map(([x]) => x)), Math.max(rows, ...corners.map(([, y]) => y))] as const;
  return { columns, rows, squares, size, scenery, ...(edge && { edge }) };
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
