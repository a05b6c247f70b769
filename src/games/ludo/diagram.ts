import type { Diagram, Square } from '../game.js';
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
      { ...own([2, 2], Step.Base), kind: 'store', label: 'base' },
      ...[1, 2, 3, 4, 5].map((depth): Square => ({ ...own([depth, 7], Step.LastOnRing + depth), kind: 'lane' })),
      { ...own([6, 7], Step.House), kind: 'store', label: 'house' },
    ];
  });
  return { columns: 15, rows: 15, squares: [...ring, ...homes] };
}
