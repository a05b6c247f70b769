import type { Diagram, Outline, Shape, Spot, Square } from '../game.js';
import { rectangle } from '../outline.js';
import { armOf, isSafe, type LudoRules, Ring, Step } from './rules.js';

type Cell = readonly [column: number, row: number];

/** The first arm's thirteen ring squares on the usual 15 by 15 cross. The other arms are quarter turns of it. */
const ARM: readonly Cell[] = [
  ...[1, 2, 3, 4, 5].map((column): Cell => [column, 6]),
  ...[5, 4, 3, 2, 1, 0].map((row): Cell => [6, row]),
  [7, 0],
  [8, 0],
];

function turned([column, row]: Cell, quarters: number): { column: number; row: number } {
  return quarters === 0 ? { column, row } : turned([14 - row, column], quarters - 1);
}

/** The first arm's base, lane and house in the picture. */
const BASE: Shape = { outline: rectangle(0, 0, 6, 6), spots: [2, 4].flatMap((y) => [2, 4].map((x): Spot => [x, y])) };
const LANE = rectangle(1, 7, 5, 1);
const HOUSE: Shape = {
  outline: [
    [6, 6],
    [7.5, 7.5],
    [6, 9],
  ],
  spots: [[6.55, 7.5]],
};

function spun(spots: Outline, quarters: number): Outline {
  return quarters === 0
    ? spots
    : spun(
        spots.map(([x, y]) => [15 - y, x]),
        quarters - 1,
      );
}

function onArm({ outline, spots }: Shape, arm: number): Shape {
  return { outline: spun(outline, arm), spots: spun(spots, arm) };
}

export function diagram(rules: LudoRules, players: number): Diagram {
  const arms = Array.from({ length: players }, (_, seat) => armOf(rules, players, seat));
  const ring = Array.from({ length: Ring.Squares }, (_, square): Square => {
    const steps = arms.map((arm) => (square - arm * Ring.Arm + Ring.Squares) % Ring.Squares);
    const owner = steps.indexOf(Step.Start);
    return {
      ...turned(ARM[square % Ring.Arm], Math.floor(square / Ring.Arm)),
      ...(owner >= 0 && { owner }),
      kind: isSafe(rules, square) ? 'safe' : owner >= 0 ? 'start' : 'track',
      steps: steps.map((step) => (step <= Step.LastOnRing ? step : null)),
    };
  });
  const homes = arms.flatMap((arm, owner): Square[] => {
    const own = (cell: Cell, step: number): Omit<Square, 'kind'> => ({
      ...turned(cell, arm),
      owner,
      steps: arms.map((_, seat) => (seat === owner ? step : null)),
    });
    return [
      { ...own([2, 2], Step.Base), kind: 'store', label: 'base', shape: onArm(BASE, arm) },
      ...[1, 2, 3, 4, 5].map((depth): Square => ({ ...own([depth, 7], Step.LastOnRing + depth), kind: 'lane' })),
      { ...own([6, 7], Step.House), kind: 'store', label: 'house', shape: onArm(HOUSE, arm) },
    ];
  });
  const idle = [0, 1, 2, 3].filter((arm) => !arms.includes(arm));
  const scenery = idle.flatMap((arm) => [BASE.outline, LANE, HOUSE.outline].map((outline) => spun(outline, arm)));
  return { columns: 15, rows: 15, squares: [...ring, ...homes], size: [15, 15], scenery };
}
