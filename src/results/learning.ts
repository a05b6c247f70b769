// The win rate over time of an entrant that learns.
import { periodOf, type Variant } from '../plan/plan.js';
import { winRate } from '../stats/intervals.js';
import { outcomesOf, sampleOf } from '../stats/sample.js';
import { boundsOf, type Played } from './played.js';
import type { LearningPeriod } from './rows.js';

export function learningRows(variant: Variant, played: Played, z: number): LearningPeriod[] {
  const { number, entrants, labels, seats, perDeal, tally } = played;
  return entrants.flatMap((index, entrant) =>
    Object.entries(variant.entrants[index].learns ? (tally.periods ?? {}) : {}).map(([period, patterns]) => {
      const wins = sampleOf(outcomesOf(patterns), (won) => won[entrant]);
      const rate = winRate(wins, perDeal, seats[entrant], z);
      const [before, games] = [Number(period) * Number(periodOf(variant, played)) * perDeal, wins.deals * perDeal];
      const span = { first_game: before + 1, last_game: before + games, games };
      return {
        matchup: number,
        strategy: labels[entrant],
        ...span,
        wins: wins.sum,
        win_rate: rate.value,
        ...boundsOf(rate),
      };
    }),
  );
}
