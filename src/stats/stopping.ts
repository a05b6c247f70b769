import { gamesPerDeal, playersOf, type Seating } from '../play/matchup.js';
import { addTally, type Tally } from '../play/tally.js';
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
export function widestMargin(tally: Tally, seating: Seating, confidence: number): number {
  const { seats } = seating;
  const perDeal = gamesPerDeal(seating);
  const positions = new Array<number>(playersOf(seats)).fill(1);
  const all = outcomesFor(tally);
  const asked = seats.length > 1 ? [all.wins] : [all.byOrder, all.bySeat];
  const margins = asked.flatMap((outcomes) =>
    (seats.length > 1 ? seats : positions).map((held, index) => {
      const wins = { ...sampleOf(outcomes, (won) => won[index]), prior: all.prior };
      const { value, low, high } = winRate(wins, perDeal, held, zFor(confidence));
      return Math.max(value - low, high - value);
    }),
  );
  return Math.max(...margins);
}

export function isPrecise(tally: Tally, seating: Seating, precision: number, confidence: number): boolean {
  return tally.deals >= FEWEST_DEALS && widestMargin(tally, seating, confidence) <= precision;
}

/** Fewer deals say little of the spread, and a fit to their luck would explain it all away. */
export const FEWEST_TO_FORECAST = 30;

/** About how many deals would reach a precision, if they go as these did. After too few, the most that it can take. */
export function dealsForPrecision(sample: Tally, seating: Seating, precision: number, confidence: number): number {
  if (sample.deals < FEWEST_TO_FORECAST) {
    return Math.max(FEWEST_DEALS, Math.ceil((zFor(confidence) / 2 / precision) ** 2));
  }
  // Copies of the sample, since a margin that is mostly prior shrinks faster than the root of the deals.
  const tally = structuredClone(sample);
  let margin = widestMargin(tally, seating, confidence);
  while (margin > precision && tally.deals < 2 ** 40) {
    addTally(tally, structuredClone(tally));
    margin = widestMargin(tally, seating, confidence);
  }
  return Math.max(FEWEST_DEALS, Math.ceil(tally.deals * (margin / precision) ** 2));
}

/** The decision on an unbroken prefix of deals, which is made only at a checkpoint. */
export function stopAt(tally: Tally, seating: Seating, rule: StopRule, confidence: number): Stop | null {
  if (nextCheckpoint(tally.deals - 1) !== tally.deals) return null;
  if ('precision' in rule) return isPrecise(tally, seating, rule.precision, confidence) ? 'precise' : null;
  const ratio = ratioOf(tally, seating, rule.sprt);
  const { lower, upper } = sprtBounds(rule.sprt);
  if (ratio >= upper) return 'accept-p1';
  if (ratio <= lower) return 'accept-p0';
  // When every deal ties, midway between the hypotheses, the ratio would stay at 0 for ever.
  const wins = sampleOf(outcomesFor(tally).wins, ([won]) => won);
  const { low, high } = winRate(wins, gamesPerDeal(seating), seating.seats[0], BEYOND_DOUBT);
  return low > rule.sprt.p0 && high < rule.sprt.p1 ? 'between' : null;
}
