// Estimates the games and the time that are left in a run, by playing a little of it.
import { dealsOf, LIMITS, matchupOf, matchupsOf, type Variant } from '../../plan/plan.js';
import type { Recording } from '../../play/batch.js';
import { faultless } from '../../play/fault.js';
import { type Entrant, forChecking, gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { addTally, emptyTally, type Tally } from '../../play/tally.js';
import { sumOf } from '../../stats/sample.js';
import { dealsForPrecision, FEWEST_TO_FORECAST } from '../../stats/stopping.js';
import type { Executor } from '../executor.js';
import { hasEnded, type RunState, totalsOf } from '../state.js';
import { spaced } from './units.js';

const MOST_TRIED = 30;
/**
 * Seconds for a first look at everything, and for a second at what costs most. A search needs about one to warm up.
 * Slow games get a third, to play the deals that the estimate for a precision needs.
 */
const BUDGET = { first: 2, second: 7, each: 1.5, forPrecision: 3, third: 40 };

export interface Estimate {
  /** The games left in each matchup; null where only an SPRT ends it. */
  readonly games: (number | null)[];
  /** Whether some games were too slow for a trial to say how many a precision needs, so that the most are counted. */
  readonly tooSlow: boolean;
  /** The seconds that one core would play for, and those that each thread loses until its code is compiled. */
  readonly seconds: number;
  readonly warmUp: number;
  /** How long the trial itself played for. */
  readonly playing: number;
}

/** The first deals of one matchup, in batches that double. Only the last is timed, since code starts slow. */
class Trial {
  readonly tally: Tally;
  secondsPerDeal = 0;
  spent = 0;
  private readonly matchup: Matchup;

  constructor(
    matchup: Matchup,
    private readonly most: number,
    private readonly record: Recording,
  ) {
    this.matchup = forChecking(matchup);
    this.tally = emptyTally(matchup.entrants.length);
  }

  get warmUp(): number {
    return Math.max(0, this.spent - this.secondsPerDeal * this.tally.deals);
  }

  async playFor(executor: Executor, budget: number, enough = this.most): Promise<void> {
    const { matchup, tally, record } = this;
    while (tally.deals < Math.min(enough, this.most)) {
      const deals = Math.min(tally.deals + 1, this.most - tally.deals, 50_000);
      if (tally.deals > 0 && this.spent + deals * this.secondsPerDeal > budget) return;
      const result = faultless(await executor.play({ matchup, firstDeal: tally.deals, deals, record }), matchup.number);
      // A short last batch would time the cost of a batch, not of a deal.
      if (4 * deals > tally.deals || deals === 50_000) this.secondsPerDeal = result.seconds / deals;
      addTally(tally, result.tally);
      this.spent += result.seconds;
    }
  }
}

interface Unplayed {
  readonly variant: Variant;
  readonly matchup: Matchup;
  readonly played: Tally;
  readonly ceiling: number;
  /** Its cost a deal, beside that of the others. */
  weight: number;
}

/** With too many matchups to try, each strategy is timed against itself, and a matchup weighs what its seats do. */
async function weigh(all: readonly Unplayed[], executor: Executor): Promise<Trial[]> {
  const idOf = ({ setup }: Matchup, { fingerprint, params }: Entrant): string =>
    JSON.stringify([setup.game, setup.players, fingerprint, params]);
  const alone = new Map<string, Trial>();
  for (const { matchup } of all) {
    for (const entrant of matchup.entrants) {
      if (alone.has(idOf(matchup, entrant)) || alone.size >= LIMITS.entrants) continue;
      alone.set(
        idOf(matchup, entrant),
        new Trial({ ...matchup, entrants: [entrant], seats: [matchup.setup.players] }, 1000, 'none'),
      );
    }
  }
  for (const trial of alone.values()) await trial.playFor(executor, BUDGET.first / alone.size);
  const usual = sumOf([...alone.values()], ({ secondsPerDeal }) => secondsPerDeal) / alone.size;
  for (const one of all) {
    const { matchup } = one;
    const cost = (entrant: Entrant): number => alone.get(idOf(matchup, entrant))?.secondsPerDeal ?? usual;
    one.weight = 1e-9 + sumOf(matchup.entrants, (entrant, index) => matchup.seats[index] * cost(entrant));
  }
  return [...alone.values()];
}

/** Matchups of about one weight, each group with the few that are tried for it. */
function groupsOf(all: readonly Unplayed[]): { all: Unplayed[]; tried: Unplayed[] }[] {
  if (all.length <= MOST_TRIED) return all.map((one) => ({ all: [one], tried: [one] }));
  const groups = new Map<number, Unplayed[]>();
  for (const one of all) {
    const size = Math.round(Math.log2(one.weight) / 2);
    if (!groups.has(size)) groups.set(size, []);
    groups.get(size)?.push(one);
  }
  return [...groups.values()].map((alike) => ({
    all: alike,
    tried: spaced(alike, Math.ceil(MOST_TRIED / groups.size)),
  }));
}

/** The deals that a matchup has left, if it goes as a trial did. */
function dealsLeft({ variant, matchup, played, ceiling }: Unplayed, like: Unplayed, trial: Trial): number {
  const { stop, confidence } = variant;
  if (stop === null || !('precision' in stop)) return ceiling - played.deals;
  const [tally, seating] = played.deals > trial.tally.deals ? [played, matchup] : [trial.tally, like.matchup];
  return Math.max(0, Math.min(ceiling, dealsForPrecision(tally, seating, stop.precision, confidence)) - played.deals);
}

export async function estimate(state: RunState, executor: Executor): Promise<Estimate> {
  const planned = matchupsOf(state.plan);
  const all = planned
    .filter(({ variant, matchup }) => !hasEnded(state, variant, matchup))
    .map(({ variant, matchup }): Unplayed => {
      const played = totalsOf(state, matchup).tally;
      return { variant, matchup: matchupOf(variant, matchup), played, ceiling: dealsOf(variant, matchup), weight: 1 };
    });
  const alone = all.length > MOST_TRIED ? await weigh(all, executor) : [];
  const groups = groupsOf(all).map((group) => ({
    ...group,
    trials: group.tried.map(({ matchup, ceiling }) => new Trial(matchup, ceiling, state.plan.record)),
  }));
  const trials = groups.flatMap((group) => group.trials);
  for (const trial of trials) await trial.playFor(executor, Math.min(0.2, BUDGET.first / trials.length));

  const games: Estimate['games'] = planned.map(() => 0);
  const secondsOf = ({ all, tried, trials }: (typeof groups)[number]): number =>
    sumOf(all, (one, index) => {
      const like = Math.floor((index * tried.length) / all.length);
      const deals = dealsLeft(one, tried[like], trials[like]);
      const endless = one.variant.games === LIMITS.games && one.variant.stop !== null && 'sprt' in one.variant.stop;
      games[one.matchup.number - 1] = endless ? null : deals * gamesPerDeal(one.matchup);
      return endless ? 0 : (deals * trials[like].secondsPerDeal * one.weight) / tried[like].weight;
    });
  const first = groups.map(secondsOf);
  for (const [index, group] of groups.entries()) {
    const most = group.all[0].variant.stop === null ? BUDGET.each : BUDGET.forPrecision;
    const share = (BUDGET.second * first[index]) / (sumOf(first, Number) || 1) / group.trials.length;
    for (const trial of group.trials) await trial.playFor(executor, Math.min(most, share));
  }
  const tooShort = (): Trial[] =>
    groups.flatMap(({ tried, trials }) =>
      trials.filter(({ tally }, at) => {
        const { variant, played, ceiling } = tried[at];
        const known = Math.max(played.deals, tally.deals);
        return variant.stop !== null && 'precision' in variant.stop && known < Math.min(ceiling, FEWEST_TO_FORECAST);
      }),
    );
  const slow = tooShort();
  for (const trial of slow) await trial.playFor(executor, BUDGET.third / slow.length, FEWEST_TO_FORECAST);
  return {
    games,
    tooSlow: tooShort().length > 0,
    seconds: sumOf(groups, secondsOf),
    warmUp: sumOf(trials, ({ warmUp }) => warmUp),
    playing: sumOf([...alone, ...trials], ({ spent }) => spent),
  };
}
