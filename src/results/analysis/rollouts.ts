// The tallies of rollouts become results.
import type { SidesTally } from '../../run/jobs/rollouts.js';
import { effectiveGames, type Interval, shareOfGames, wilson } from '../../stats/intervals.js';
import { leadOf } from '../../stats/lead.js';
import { outcomesLessLuck } from '../../stats/luck.js';
import { type Outcome, outcomesOf, sampleOf } from '../../stats/sample.js';
import { boundsOf } from '../played.js';
import type { AnalyzedPlay, RolloutResult } from './rows.js';

/** The wins of some sides, deal by deal: as they fell, and with their luck taken out if that was asked and done. */
interface Compared {
  readonly raw: readonly Outcome[];
  readonly adjusted?: readonly Outcome[];
}

interface Asked {
  readonly deals: number;
  readonly luckAdjust: boolean;
  readonly z: number;
}

function comparedOf(tallies: readonly SidesTally[], deals: number): Compared[] {
  const adjusted = outcomesLessLuck(
    tallies.map(({ patterns, luck }) => ({ patterns, sums: luck.sums() })),
    deals,
  );
  return tallies.map(({ patterns }, group) => ({ raw: outcomesOf(patterns), adjusted: adjusted?.[group] }));
}

function resultOf({ raw, adjusted }: Compared, side: number, { luckAdjust, z }: Asked): RolloutResult {
  const plain = sampleOf(raw, (wins) => wins[side]);
  const { deals: games } = plain;
  const wins = adjusted && sampleOf(adjusted, (won) => won[side]);
  const rate = wins ? shareOfGames(wins, 1, z) : wilson(plain.sum / games, games, z);
  const beside = { raw_win_rate: plain.sum / games, effective_games: Math.round(effectiveGames(wins ?? plain, 1)) };
  return { games, win_rate: rate.value, ...boundsOf(rate), ...(luckAdjust && beside) };
}

/** The first side's win rate less the second's. */
function differenceOf({ raw, adjusted }: Compared, z: number): Interval {
  if (adjusted === undefined) {
    // A deal is two games here, of which `leadOf` gives shares, so its figures are doubled.
    const { value, low, high } = leadOf([{ outcomes: raw, seats: [1, 1], perDeal: 2, a: 0, b: 1 }], z);
    return { value: 2 * value, low: Math.max(-1, 2 * low), high: Math.min(1, 2 * high) };
  }
  const { deals, sum, spread } = sampleOf(adjusted, ([own, first]) => own - first);
  // Each side has a game of prior.
  const half = z * Math.sqrt(spread + 2);
  return { value: sum / deals, low: (sum - half) / deals, high: (sum + half) / deals };
}

/** From one group, of every seat in one position. */
export function seatResults(tallies: readonly SidesTally[], asked: Asked): RolloutResult[] {
  const [compared] = comparedOf(tallies, asked.deals);
  return tallies[0].luck.wins.map((_, seat) => resultOf(compared, seat, asked));
}

/** From a group for each play: the mover after it, and after the first play on the same dice. */
export function playResults(tallies: readonly SidesTally[], asked: Asked): AnalyzedPlay['rollout'][] {
  return comparedOf(tallies, asked.deals).map((compared, play) => {
    const { value, low, high } = play === 0 ? { value: 0, low: 0, high: 0 } : differenceOf(compared, asked.z);
    return { ...resultOf(compared, 0, asked), difference: value, difference_low: low, difference_high: high };
  });
}
