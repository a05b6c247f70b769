// Estimates how long a plan takes by playing a little of it.
import { RunError } from '../base/errors.js';
import { dealsOf, matchupOf, matchupsOf, type Plan } from '../plan/plan.js';
import { faultSentence } from '../play/fault.js';
import { forChecking, gamesPerDeal, type Matchup } from '../play/matchup.js';
import { sumOf } from '../stats/sample.js';
import type { Executor } from './executor.js';

const MOST_TRIED = 30;
/** Seconds for one matchup, and for all. A search needs about a second to reach its speed. No deal is cut short. */
const BUDGET = { each: 1.5, all: 10 };

interface Job {
  readonly matchup: Matchup;
  readonly deals: number;
}

/** Matchups that differ only in their rules cost much the same. */
function kindOf({ setup, entrants }: Matchup): string {
  return JSON.stringify([setup.game, setup.players, entrants.map(({ fingerprint, params }) => [fingerprint, params])]);
}

/** At most `most` items, evenly spaced. */
function spaced<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(items.length, most);
  return Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

/** Batches double, and only the last counts, since code is slow until it is compiled. */
async function secondsPerGame(executor: Executor, { matchup, deals: planned }: Job, budget: number): Promise<number> {
  let spent = 0;
  for (let deals = 1; ; deals *= 2) {
    const batch = {
      matchup,
      firstDeal: deals - 1,
      deals: Math.min(deals, planned - deals + 1),
      record: 'none',
    } as const;
    const { seconds, fault } = await executor.play(batch);
    if (fault !== undefined) throw new RunError(faultSentence(fault));
    spent += seconds;
    if (spent + 2 * seconds > budget || 2 * deals > planned) return seconds / batch.deals / gamesPerDeal(matchup);
  }
}

/** The seconds that one core would play for. */
export async function coreSeconds(plan: Plan, executor: Executor): Promise<number> {
  const kinds = new Map<string, Job[]>();
  for (const { variant, matchup: planned } of matchupsOf(plan)) {
    const matchup = forChecking(matchupOf(variant, planned));
    const jobs = kinds.get(kindOf(matchup)) ?? [];
    jobs.push({ matchup, deals: dealsOf(variant, planned) });
    kinds.set(kindOf(matchup), jobs);
  }
  const chosen = spaced([...kinds.values()], MOST_TRIED);
  const samples = chosen.map((jobs) => spaced(jobs, Math.floor(MOST_TRIED / chosen.length)));
  const budget = Math.min(BUDGET.each, BUDGET.all / samples.flat().length);
  const costs = new Map<Job[], number>();
  for (const [index, sample] of samples.entries()) {
    let sum = 0;
    for (const job of sample) sum += await secondsPerGame(executor, job, budget);
    costs.set(chosen[index], sum / sample.length);
  }
  const usual = sumOf([...costs.values()], (cost) => cost) / costs.size;
  return sumOf([...kinds.values()], (jobs) =>
    sumOf(jobs, ({ matchup, deals }) => deals * gamesPerDeal(matchup) * (costs.get(jobs) ?? usual)),
  );
}
