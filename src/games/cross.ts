// The cross of Ludo and its kin: four arms three squares wide, with a lane up the middle and a base in each corner.
import type { Cell, GameRules } from './file/define.js';
import type { Outline, Shape, Spot } from './game.js';
import { rectangle } from './outline.js';

/** Where a game's routes lie on a cross. */
export interface CrossOptions {
  readonly route: GameRules['route'];
  /** The squares from one start to the next: a quarter of the ring. */
  readonly arm: number;
  /** The arm that each player takes, from 0 to 3 clockwise. */
  readonly arms: readonly number[];
  /** The step at the tip of a player's own arm, from which a piece turns into its lane. */
  readonly turning: number;
  /** The first step of the lane. Those before it are on the ring. */
  readonly lane: number;
}

/** One player's parts of the board, on the left arm. The other arms are quarter turns of it. */
interface Parts {
  readonly base: Required<Cell>;
  readonly lane: readonly Required<Cell>[];
  readonly home: Required<Cell>;
  /** The ring from this arm's tip to before the next one's. */
  readonly ring: readonly Cell[];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** An arm is `long` squares long. With `cornered`, the ring goes through the corners of the middle, not past them. */
function partsOf(long: number, cornered: boolean, laneSquares: number, hasHome: boolean): Parts {
  const middle = long + 1;
  const wells = long < 3 ? [long / 2] : [long / 3, (2 * long) / 3];
  const corner = (long - 1) >> 1;
  // A lane of few squares is stretched to reach the home, and without any the home reaches the ring.
  const stretch = (long - Number(hasHome)) / Math.max(1, laneSquares);
  const mouth = laneSquares === 0 ? 1 : long;
  const neck: Spot[] = cornered
    ? [[middle, middle]]
    : [
        [long, middle],
        [long, long],
      ];
  const side: Spot[] = mouth < long || cornered ? [[mouth, middle], ...neck] : [[long, long]];
  const centre = middle + 0.5;
  return {
    base: {
      column: corner,
      row: corner,
      shape: { outline: rectangle(0, 0, long, long), spots: wells.flatMap((y) => wells.map((x): Spot => [x, y])) },
    },
    lane: upTo(laneSquares).map((depth) => ({
      column: depth + 1,
      row: middle,
      shape: {
        outline: rectangle(1 + depth * stretch, middle, stretch, 1),
        spots: [[1 + (depth + 0.5) * stretch, centre]],
      },
    })),
    home: {
      column: long,
      row: middle,
      shape: {
        outline: [...side, [centre, centre], ...side.map(([x, y]): Spot => [x, 2 * centre - y]).reverse()],
        spots: [[long + 0.55, centre]],
      },
    },
    ring: [
      { column: 0, row: middle },
      ...upTo(long + Number(cornered)).map((column) => ({ column, row: long })),
      ...upTo(long).map((up) => ({ column: long, row: long - 1 - up })),
    ],
  };
}

/**
 * The `picture` and `scenery` of a game on a cross, to spread into its rules.
 * If the lane is too long for the arm it gives neither, and the game is drawn as a plain ring.
 */
export function cross({ route, arm, arms, turning, lane }: CrossOptions): Pick<GameRules, 'picture' | 'scenery'> {
  const long = (arm - 1) >> 1;
  const laneSquares = route.last + 1 - lane;
  const cornered = arm % 2 === 0;
  if (laneSquares + Number(route.home || !cornered) > long) return {};
  const parts = partsOf(long, cornered, laneSquares, route.home || !cornered);
  const width = 2 * long + 3;
  const spun = (spots: Outline): Outline => spots.map(([x, y]) => [width - y, x]);
  const turned = ({ column, row, shape }: Cell, quarters: number): Cell => {
    if (quarters === 0) return { column, row, ...(shape && { shape }) };
    const next: Shape | undefined = shape && { outline: spun(shape.outline), spots: spun(shape.spots) };
    return turned({ column: width - 1 - row, row: column, shape: next }, quarters - 1);
  };
  const own = [parts.base, ...parts.lane, ...(route.home ? [parts.home] : [])];
  const idle = upTo(4).filter((quarters) => !arms.includes(quarters));
  return {
    picture(player, step) {
      if (step < route.first) return turned(parts.base, arms[player]);
      if (step >= lane) return turned(own[1 + step - lane], arms[player]);
      const square = (arms[player] * arm + step - turning + 8 * arm) % (4 * arm);
      return turned(parts.ring[square % arm], Math.floor(square / arm));
    },
    scenery: idle.flatMap((quarters) => own.map((part) => (turned(part, quarters).shape as Shape).outline)),
  };
}
