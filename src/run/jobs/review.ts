// Shares the review of a stored run among the threads. Its batches are fixed and added in order, so that the
// figures do not depend on the threads.
import { RunError } from '../../base/errors.js';
import type { Machine } from '../../plan/read-options.js';
import { faultSentence } from '../../play/fault.js';
import type { JudgeOptions } from '../../play/judge/judge.js';
import { addReview, emptyReview, type ReviewTally } from '../../play/judge/review.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { sumOf } from '../../stats/sample.js';
import { spaced, TRIAL_SECONDS, timeUnits } from '../dry-run/units.js';
import type { Local } from '../local.js';

/** A matchup to review, with the entrants to judge in it and the deals that the run has played. */
export interface Reviewed {
  readonly matchup: Matchup;
  readonly labels: readonly string[];
  readonly played: number;
}

const DEALS_A_BATCH = 4;
const MOST_TRIED = 12;

/** Unless told how many games to judge, a review keeps within both of these, which come to some seconds. */
const USUAL = { games: 4000, evaluations: 5e6 };

/** How many deals fit a matchup's share of the usual work, going by its first batch. */
function usualDeals({ matchup }: Reviewed, first: ReviewTally, matchups: number): number {
  const deals = Math.min(
    USUAL.games / gamesPerDeal(matchup),
    (USUAL.evaluations * first.deals) / Math.max(1, first.evaluations),
  );
  // Rounded down to two digits, since the last ones would mean nothing.
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(deals / matchups)) - 1);
  return Math.floor(deals / matchups / unit) * unit;
}

/** `games` is for each matchup, and is never more than the run has played. */
function dealsToJudge(item: Reviewed, first: ReviewTally, matchups: number, games: number | undefined): number {
  const usual = (): number => Math.max(DEALS_A_BATCH, usualDeals(item, first, matchups));
  return Math.min(item.played, games === undefined ? usual() : Math.ceil(games / gamesPerDeal(item.matchup)));
}

export async function reviewMatchups(
  all: readonly Reviewed[],
  judge: JudgeOptions,
  games: number | undefined,
  local: Local,
  onProgress: Machine['onProgress'],
): Promise<ReviewTally[]> {
  const tallies = all.map(({ labels }) => emptyReview(labels));
  const perDeal = all.map(({ matchup }) => gamesPerDeal(matchup));
  const began = performance.now();
  let judged = 0;

  async function reviewUpTo(wanted: readonly number[], last: boolean): Promise<void> {
    const total = last ? sumOf(wanted, (deals, at) => deals * perDeal[at]) : null;
    const waiting: [at: number, result: Promise<ReviewTally>][] = [];
    const addNext = async (): Promise<void> => {
      const [[at, pending]] = waiting.splice(0, 1);
      const result = await pending;
      if (result.fault !== undefined) throw new RunError(faultSentence(result.fault));
      addReview(tallies[at], result);
      judged += result.deals * perDeal[at];
      const gamesPerSecond = (1000 * judged) / (performance.now() - began);
      const secondsLeft = total === null || all.length > 1 ? null : (total - judged) / gamesPerSecond;
      onProgress?.({ games: judged, total, gamesPerSecond, secondsLeft, matchup: at + 1, matchups: all.length });
    };
    for (const [at, { matchup, labels }] of all.entries()) {
      for (let firstDeal = tallies[at].deals; firstDeal < wanted[at]; firstDeal += DEALS_A_BATCH) {
        const deals = Math.min(DEALS_A_BATCH, wanted[at] - firstDeal);
        const result = local.review({ matchup, labels, judge, firstDeal, deals });
        // Its failure is met in its turn, or not at all if an earlier one ends the review.
        result.catch(() => undefined);
        if (waiting.push([at, result]) >= local.window) await addNext();
      }
    }
    while (waiting.length > 0) await addNext();
  }

  const firstBatches = all.map(({ played }) => Math.min(played, DEALS_A_BATCH));
  if (games === undefined) await reviewUpTo(firstBatches, false);
  await reviewUpTo(
    all.map((item, at) => dealsToJudge(item, tallies[at], all.length, games)),
    true,
  );
  return tallies;
}

/** The games that a review would judge, and the seconds that one core would take, going by a few of its matchups. */
export async function estimateReview(
  all: readonly Reviewed[],
  judge: JudgeOptions,
  games: number | undefined,
  local: Local,
): Promise<{ games: number; seconds: number }> {
  const tried = spaced(all, MOST_TRIED);
  const total = { games: 0, seconds: 0 };
  for (const item of tried) {
    const { matchup, labels, played } = item;
    const review = async (deals: number): Promise<ReviewTally> => {
      const tally = await local.review({ matchup, labels, judge, firstDeal: 0, deals });
      if (tally.fault !== undefined) throw new RunError(faultSentence(tally.fault));
      return tally;
    };
    const deals = dealsToJudge(item, await review(Math.min(played, DEALS_A_BATCH)), all.length, games);
    const { each } = await timeUnits(deals, review, TRIAL_SECONDS / tried.length);
    total.games += deals * gamesPerDeal(matchup);
    total.seconds += deals * each;
  }
  const scale = all.length / tried.length;
  return { games: Math.round(scale * total.games), seconds: scale * total.seconds };
}
