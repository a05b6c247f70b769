// The job of a review. Its batches are fixed, so that the figures do not depend on the threads.
import { faultless } from '../../play/fault.js';
import type { JudgeOptions } from '../../play/judge/judge.js';
import { addReview, emptyReview, type ReviewTally } from '../../play/judge/review.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { sumOf } from '../../stats/sample.js';
import { spaced, TRIAL_SECONDS, timeUnits } from '../dry-run/units.js';
import { END_OF_ROUND, inParts, type Listeners, runJob, type Tasks, task, withSpeed } from '../job.js';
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

type Effort = Record<'games' | 'seconds', number>;

interface Work {
  readonly all: readonly Reviewed[];
  readonly judge: JudgeOptions;
  readonly games: number | undefined;
}

export async function reviewMatchups({ all, judge, games }: Work, local: Local, on: Listeners): Promise<ReviewTally[]> {
  const tallies = all.map(({ labels }) => emptyReview(labels));
  const gamesIn = (deals: readonly number[]): number =>
    sumOf(all, ({ matchup }, at) => deals[at] * gamesPerDeal(matchup));
  const place = { total: null as number | null, matchup: 1, matchups: all.length, isEven: all.length === 1 };
  function* upTo(wanted: readonly number[]): Tasks {
    for (const [at, { matchup, labels }] of all.entries()) {
      for (const part of inParts(tallies[at].deals, wanted[at], DEALS_A_BATCH)) {
        yield task(local.review({ matchup, labels, judge, ...part }), (result) => {
          addReview(tallies[at], faultless(result));
          place.matchup = at + 1;
        });
      }
    }
    yield END_OF_ROUND;
  }
  function* tasks(): Tasks {
    if (games === undefined) yield* upTo(all.map(({ played }) => Math.min(played, DEALS_A_BATCH)));
    const wanted = all.map((item, at) => dealsToJudge(item, tallies[at], all.length, games));
    place.total = gamesIn(wanted);
    yield* upTo(wanted);
  }
  const progress = withSpeed(() => ({ ...place, games: gamesIn(tallies.map(({ deals }) => deals)) }));
  await runJob({ tasks: tasks(), progress }, local, on);
  return tallies;
}

/** The games that a review would judge, and the seconds that one core would take, going by a few of its matchups. */
export async function estimateReview({ all, judge, games }: Work, local: Local): Promise<Effort> {
  const tried = spaced(all, MOST_TRIED);
  const total = { games: 0, seconds: 0 };
  for (const item of tried) {
    const { matchup, labels, played } = item;
    const review = (deals: number): Promise<ReviewTally> =>
      local.review({ matchup, labels, judge, firstDeal: 0, deals }).then(faultless);
    const deals = dealsToJudge(item, await review(Math.min(played, DEALS_A_BATCH)), all.length, games);
    const { each } = await timeUnits(deals, review, TRIAL_SECONDS / tried.length);
    total.games += deals * gamesPerDeal(matchup);
    total.seconds += deals * each;
  }
  const scale = all.length / tried.length;
  return { games: Math.round(scale * total.games), seconds: scale * total.seconds };
}
