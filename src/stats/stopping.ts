import { gamesPerDeal, playersOf } from '../play/matchup.js';
import type { Tally } from '../play/tally.js';
import { winRate } from './intervals.js';
import { outcomesFor } from './luck.js';
import { sampleOf } from './sample.js';
import { ratioOf, type Sprt, sprtBounds } from './sprt.js';
import { zFor } from './tails.js';

export type StopRule = { readonly precision: number } | { readonly sprt: Sprt };

/** Why a matchup ended before its ceiling. */
export const STOPS = ['precise', 'accept-p0', 'accept-p1', 'between'] as const;
export type Stop = (typeof STOPS)[number];

/** How many standard errors put a rate beyond doubt: so many that the test's error rates do not feel it. */
const BEYOND_DOUBT = 6;

const FEWEST_DEALS = 200;

/** The first point after `deals` at which a stop is considered. The points are the same in every run. */
export function nextCheckpoint(deals: number): number {
  let checkpoint = FEWEST_DEALS;
  while (checkpoint <= deals) checkpoint += Math.max(50, Math.floor(checkpoint / 50));
  return checkpoint;
}

/** The furthest that any interval asked about reaches from its rate: the entrants', or with one entrant the positions'. */
export function widestMargin(tally: Tally, seats: readonly number[], confidence: number): number {
  const perDeal = gamesPerDeal(seats);
  const positions = new Array<number>(playersOf(seats)).fill(1);
  const all = outcomesFor(tally);
  const asked = seats.length > 1 ? [all.wins] : [all.byOrder, all.bySeat];
  const margins = asked.flatMap((outcomes) =>
    (seats.length > 1 ? seats : positions).map((held, index) => {
      const { value, low, high } = winRate(
        { ...sampleOf(outcomes, (wins) => wins[index]), prior: all.prior },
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
  const ratio = ratioOf(tally, seats, rule.sprt);
  const { lower, upper } = sprtBounds(rule.sprt);
  if (ratio >= upper) return 'accept-p1';
  if (ratio <= lower) return 'accept-p0';
  // When every deal ties, midway between the hypotheses, the ratio would stay at 0 for ever.
  const { low, high } = winRate(
    sampleOf(outcomesFor(tally).wins, ([wins]) => wins),
    playersOf(seats),
    seats[0],
    BEYOND_DOUBT,
  );
  return low > rule.sprt.p0 && high < rule.sprt.p1 ? 'between' : null;
}
