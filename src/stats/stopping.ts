import { gamesPerDeal } from '../play/match.js';
import type { Tally } from '../play/tally.js';
import { winRate } from './intervals.js';
import { outcomesOf, sampleOf, sumOf } from './sample.js';
import { logLikelihoodRatio, type Sprt, sprtBounds } from './sprt.js';
import { zFor } from './tails.js';

export type StopRule = { readonly precision: number } | { readonly sprt: Sprt };

/** Why a matchup ended before its ceiling. */
export type Stop = 'precise' | 'accept-p0' | 'accept-p1';

export const FEWEST_DEALS = 200;

/** The first point after `deals` at which a stop is considered. The points are the same in every run. */
export function nextCheckpoint(deals: number): number {
  let checkpoint = FEWEST_DEALS;
  while (checkpoint <= deals) checkpoint += Math.max(50, Math.floor(checkpoint / 50));
  return checkpoint;
}

/** The furthest that any interval asked about reaches from its rate: the entrants', or with one entrant the positions'. */
export function widestMargin(tally: Tally, seats: readonly number[], confidence: number): number {
  const perDeal = gamesPerDeal(seats);
  const positions = new Array<number>(sumOf(seats, (held) => held)).fill(1);
  const asked = seats.length > 1 ? [tally.wins] : [tally.byOrder, tally.bySeat];
  const margins = asked.map(outcomesOf).flatMap((outcomes) =>
    (seats.length > 1 ? seats : positions).map((held, index) => {
      const { value, low, high } = winRate(
        sampleOf(outcomes, (wins) => wins[index]),
        perDeal,
        held,
        zFor(confidence),
      );
      return Math.max(value - low, high - value);
    }),
  );
  return Math.max(...margins);
}

/** The decision on an unbroken prefix of deals, which is made only at a checkpoint. */
export function stopAt(tally: Tally, seats: readonly number[], rule: StopRule, confidence: number): Stop | null {
  if (nextCheckpoint(tally.deals - 1) !== tally.deals) return null;
  if ('precision' in rule) return widestMargin(tally, seats, confidence) <= rule.precision ? 'precise' : null;
  const ratio = logLikelihoodRatio(outcomesOf(tally.wins), seats, rule.sprt);
  const { lower, upper } = sprtBounds(rule.sprt);
  if (ratio >= upper) return 'accept-p1';
  return ratio <= lower ? 'accept-p0' : null;
}
