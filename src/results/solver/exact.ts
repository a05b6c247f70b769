// What the solver found becomes chances.
import type { Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';
import type { Exact, Problem } from '../../run/solver/exact-chances.js';
import type { ExactResults } from './rows.js';

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const rounded = (chance: number): number => Number(Math.max(0, chance).toFixed(8));

/** For each entrant, how the games end in which it moves first. */
function whenFirst({ outcomes }: Exact, setup: Setup, starts: readonly string[]): { wins: number; endless: number }[] {
  const board = createBoard(setup);
  return outcomes.map((_, entrant) => {
    const ends = starts.map((start, index) => {
      board.load(start);
      const { seatOne, neverEnds } = outcomes[(entrant + board.player) % outcomes.length][index];
      return { wins: board.player === 0 ? seatOne : 1 - seatOne - neverEnds, neverEnds };
    });
    return { wins: mean(ends.map(({ wins }) => wins)), endless: mean(ends.map(({ neverEnds }) => neverEnds)) };
  });
}

export function exactResults(
  { setup, position, starts }: Omit<Problem, 'gauge'>,
  strategies: readonly string[],
  exact: Exact,
): ExactResults {
  const first = whenFirst(exact, setup, starts);
  const standings = strategies.map((label, entrant) => {
    const other = first[(1 + entrant) % first.length];
    const [ahead, behind] = [first[entrant % first.length].wins, 1 - other.wins - other.endless];
    const win_rate = rounded(mean([ahead, behind]));
    return { strategy: label, win_rate, moving_first: rounded(ahead), moving_second: rounded(behind) };
  });
  return {
    setup,
    ...(position !== undefined && { position }),
    strategies,
    positions: exact.positions,
    firstMover: rounded(mean(first.map(({ wins }) => wins))),
    neverEnds: rounded(mean(first.map(({ endless }) => endless))),
    ...(strategies.length === 2 && { standings }),
  };
}
