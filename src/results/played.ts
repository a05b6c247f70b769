import type { PlannedMatchup, Variant } from '../plan/plan.js';
import { gamesPerDeal } from '../play/matchup.js';
import { hasEnded, type RunState, type Totals, totalsOf } from '../run/state.js';
import type { Interval } from '../stats/intervals.js';
import { type Outcomes, outcomesFor, plainOutcomes } from '../stats/luck.js';
import { type Outcome, outcomesOf, sumOf } from '../stats/sample.js';
import type { Bounds } from './rows.js';

/** A matchup with at least one deal played. */
export interface Played extends PlannedMatchup, Totals {
  readonly labels: readonly string[];
  /** What estimates are made from: with their luck taken out, if the run asks. `outcomes` is the entrants' split. */
  readonly splits: Outcomes;
  readonly outcomes: readonly Outcome[];
  readonly perDeal: number;
  readonly games: number;
  readonly finished: number;
  readonly ended: boolean;
}

export function playedIn(state: RunState, variant: Variant): Played[] {
  return variant.matchups
    .filter((matchup) => totalsOf(state, matchup).tally.deals > 0)
    .map((matchup) => {
      const totals = totalsOf(state, matchup);
      const splits = outcomesFor(totals.tally);
      const perDeal = gamesPerDeal(matchup);
      return {
        ...matchup,
        ...totals,
        labels: matchup.entrants.map((entrant) => variant.entrants[entrant].label),
        splits,
        outcomes: splits.wins,
        perDeal,
        games: totals.tally.deals * perDeal,
        finished: sumOf(outcomesOf(totals.tally.wins), ({ wins, deals }) => deals * sumOf(wins, (won) => won)),
        ended: hasEnded(state, variant, matchup),
      };
    });
}

/** The same games, as a plain run would count them. */
export function withLuckLeftIn(played: Played): Played {
  const splits = plainOutcomes(played.tally);
  return { ...played, splits, outcomes: splits.wins };
}

export function boundsOf({ low, high }: Interval): Bounds {
  return { ci_low: low, ci_high: high };
}
