import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { quoted } from '../base/text.js';
import { chooseJudge } from '../plan/judge.js';
import { matchupOf, matchupsOf, type Variant } from '../plan/plan.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { readText } from '../plan/values.js';
import { Judge } from '../play/judge/judge.js';
import { gamesPerDeal, type Source } from '../play/matchup.js';
import { reviewResults, reviewSections } from '../results/review/review.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { coresOf, forTrial } from '../run/dry-run/units.js';
import { estimateReview, type Reviewed, reviewMatchups } from '../run/jobs/review.js';
import { type Local, withLocal } from '../run/local.js';
import { isPartial, type RunState, totalsOf } from '../run/state.js';
import { sumOf } from '../stats/sample.js';
import { readRun } from '../store/read.js';
import { prepareReviewFolder, writeReview } from '../store/review.js';
import { fileOf } from '../strategy/spec.js';
import type { Outcome } from './outcome.js';

/** About the seconds that a review takes beside its judging. */
const WARM_UP_AND_PAGE = 1;

type Item = Reviewed & { variant: Variant };

/** The labels that a name stands for: itself, or with `expectimax` those such as `expectimax:depth=1`. */
function labelsNamed({ plan }: RunState, names: readonly unknown[] | undefined): string[] {
  const labels = [...new Set(plan.variants.flatMap(({ entrants }) => entrants.map(({ label }) => label)))];
  if (names === undefined) return labels;
  return names.flatMap((given) => {
    const name = readText('strategy', given);
    if (labels.includes(name)) return [name];
    const alike = labels.filter((label) => label.startsWith(`${name}:`));
    // A file or a program may also be named as it was in the run's command.
    const typed = plan.variants.flatMap(({ entrants }) =>
      entrants.flatMap(({ label, source }) => (isNamed(source, name) ? [label] : [])),
    );
    return alike.length + typed.length > 0 ? [...alike, ...typed] : [chooseName('strategy in this run:', name, labels)];
  });
}

function isNamed(source: Source, name: string): boolean {
  return (
    fileOf(source) === resolve(name) || (source.kind === 'program' && name.replace(/^exec2?:/, '') === source.command)
  );
}

function matchupsWith(state: RunState, wanted: ReadonlySet<string>): Item[] {
  return matchupsOf(state.plan).flatMap(({ variant, matchup: planned }) => {
    const matchup = matchupOf(variant, planned);
    const labels = matchup.entrants.map(({ label }) => label).filter((label) => wanted.has(label));
    const played = totalsOf(state, planned).tally.deals;
    return labels.length > 0 && played > 0 ? [{ variant, matchup, labels, played }] : [];
  });
}

/** The matchups with their games and strategies as they are now, which without `force` must be as they were. */
async function loadMatchups(state: RunState, stored: readonly Item[], local: Local, options: Options): Promise<Item[]> {
  const advice = 'Its games may go otherwise now. To review them anyway, add --force.';
  const strategies = new StoredStrategies(state, local, advice);
  const matchups = stored.map(({ matchup }) => matchup);
  if (!options.force) await strategies.check(matchups, options.onNotice);
  const variants = new Map<Variant, Variant>();
  const all = [];
  for (const item of stored) {
    const matchup = await strategies.current(item.matchup);
    const variant = variants.get(item.variant) ?? { ...item.variant, setup: matchup.setup };
    variants.set(item.variant, variant);
    all.push({ ...item, variant, matchup });
  }
  return all;
}

/** Plays a stored run's games again, has their choices judged, and writes the review into the run's folder. */
export async function review(path: string, given: unknown): Promise<Outcome> {
  const began = performance.now();
  const options = readOptions('review', given);
  const state = readRun(readText('dir', path));
  const stored = matchupsWith(state, new Set(labelsNamed(state, options.strategy)));
  if (stored.length === 0) throw new InputError(`The run in ${quoted(path)} has no games to review yet.`);
  const games = options.given.games === undefined ? undefined : options.games;
  const folder = options.out ?? path;
  return withLocal(options.dryRun ? forTrial(options) : options, async (local) => {
    const all = await loadMatchups(state, stored, local, options);
    const judge = chooseJudge(
      options,
      all.map(({ matchup }) => matchup),
    );
    // It refuses a game without an evaluation.
    for (const { setup } of new Set(all.map(({ variant }) => variant))) new Judge(setup, judge);
    if (options.dryRun) {
      const starting = (performance.now() - began) / 1000 + WARM_UP_AND_PAGE;
      const [cost, cores] = [await estimateReview({ all, judge, games }, local), coresOf(options.threads)];
      return { kind: 'dryRun', results: { games: cost.games, seconds: starting + cost.seconds / cores, cores } };
    }
    prepareReviewFolder(folder);
    const tallies = await reviewMatchups({ all, judge, games }, local, options);
    await local.close();
    const reviewed = all.map((item, index) => ({ ...item, tally: tallies[index] }));
    const confidence = options.given.confidence === undefined ? undefined : options.confidence;
    const review = {
      plan: state.plan,
      partial: isPartial(state),
      judge,
      games: sumOf(reviewed, ({ matchup, tally }) => tally.deals * gamesPerDeal(matchup)),
      played: sumOf(reviewed, ({ matchup, played }) => played * gamesPerDeal(matchup)),
      sections: reviewSections(reviewed, path, judge, confidence),
    };
    const results = reviewResults(review);
    const page = options.report ? await (await import('../report/html/review.js')).reviewPage(review) : undefined;
    writeReview(folder, results, page);
    return { kind: 'review', review, results, folder };
  });
}
