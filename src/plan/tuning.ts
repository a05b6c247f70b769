// What `tune` is asked: a comparison with each opponent, the ranges to search, and how the budget is spent.
import { blame, InputError } from '../base/errors.js';
import { grouped, listed, printable } from '../base/text.js';
import { type Entrant, gamesPerDeal } from '../play/matchup.js';
import type { Params } from '../play/strategy.js';
import type { Patterns } from '../play/tally.js';
import { CANDIDATES, type Cloud, firstCloud } from '../stats/evolution.js';
import { sumOf } from '../stats/sample.js';
import { type Spec, strategyText } from '../strategy/spec.js';
import { draftVariant } from './draft.js';
import type { LoadEntrant } from './entrants.js';
import { withParam } from './file/params.js';
import type { Plan } from './plan.js';
import { type Limits, limitsOf, type Range, rangesFor, rangeText, shareOf, valueAt } from './ranges.js';
import { readOptions } from './read-options.js';
import { flagsFor } from './repeat.js';
import type { Request } from './request.js';

/** A tuning as run.json stores it. The plan beside it has a variant for each opponent, with the tuned entrant first. */
export interface TuningState extends Budget {
  /** The label and the parameters that the user gave. */
  readonly given: Pick<Spec, 'label' | 'params'>;
  readonly ranges: readonly Range[];
  /** For each range. Version 1.1.0 did not look for them. */
  readonly limits?: readonly Limits[];
  /** The first cloud, and one for each generation played. */
  readonly path: Cloud[];
  /** For each opponent, the fresh deals by the wins of the best parameters and of the defaults. */
  readonly confirmation: Patterns[];
  /** The games of the confirmation that nobody won. */
  unfinished: number;
}

export interface Budget {
  readonly generations: number;
  /** Against each opponent: the deals of one candidate, and those of the confirmation. */
  readonly deals: number;
  readonly freshDeals: number;
}

const GENERATIONS = { least: 4, most: 40 };
/** As a share of each range. The ranges that we choose are wide, in case the defaults are far out. */
const FIRST_SPREAD = { given: 0.15, chosen: 0.1 };
const MOST_OPPONENTS = 20;

/** `perDeal` is the games of one deal against every opponent. */
function budgetOf(games: number, perDeal: number): Budget {
  const freshDeals = Math.floor(Math.min(games / 10, Math.max(20_000, games / 20)) / perDeal);
  const dealsEach = (games / perDeal - 2 * freshDeals) / CANDIDATES;
  const generations = Math.min(GENERATIONS.most, Math.max(GENERATIONS.least, Math.floor(dealsEach / 10)));
  if (dealsEach < generations) {
    const least = grouped(1.25 * GENERATIONS.least * CANDIDATES * perDeal);
    blame('games', new InputError(`--games ${games} is too few to tune with; the least is ${least}.`));
  }
  return { generations, deals: Math.floor(dealsEach / generations), freshDeals };
}

export function tuningRequest(given: unknown): Request {
  const options = readOptions('tune', given);
  const { strategy = [], against = [], range = [], seed } = options;
  if (strategy.length !== 1) throw new InputError(`tune takes one strategy to tune, not ${strategy.length}.`);
  if (against.length === 0 || against.length > MOST_OPPONENTS) {
    throw new InputError(`tune needs 1 to ${MOST_OPPONENTS} opponents, such as --against safe-stack.`);
  }
  const combinations = against.map((opponent) => {
    const draft = draftVariant('compare', { ...options, strategies: [strategy[0], opponent] }, process.cwd());
    const perDeal = gamesPerDeal(draft.lineups[0]);
    const { generations, deals, freshDeals } = budgetOf(options.games, perDeal * against.length);
    const games = perDeal * (generations * CANDIDATES * deals + 2 * freshDeals);
    return { draft: { ...draft, games }, choices: [], find: () => undefined };
  });
  const repeat = [
    ...['tune', strategyText(strategy[0]), '--against', ...against.map(strategyText)],
    ...range.flatMap((text) => ['--range', String(text)]),
    ...flagsFor({ ...options.given, seed }),
  ];
  return { combinations, seed, repeat, options };
}

/** Tries the strategy at the ends of its ranges, which runs its code. */
export async function newTuning(
  { combinations, options }: Request,
  plan: Plan,
  load: LoadEntrant,
): Promise<TuningState> {
  const [spec] = combinations[0].draft.specs;
  const [{ setup, entrants, matchups }] = plan.variants;
  const { label, params } = entrants[0];
  const refusal = (name: string, value: number): Promise<InputError | undefined> =>
    load({ spec: { ...withParam(spec, name, `${value}`), label }, setup }).then(
      () => undefined,
      (error: unknown) => (error instanceof InputError ? error : Promise.reject(error)),
    );
  const ranges = await rangesFor(label, params, options.range ?? [], refusal);
  if (options.range === undefined && !options.dryRun)
    options.onNotice?.(`Tuning within ${printable(listed(ranges.map(rangeText), 'and'))}.`);
  const limits: Limits[] = [];
  for (const range of ranges) limits.push(await limitsOf(range, refusal));
  return {
    ...budgetOf(options.games, gamesPerDeal(matchups[0]) * plan.variants.length),
    given: { label: spec.label, params: spec.params },
    ranges,
    limits,
    path: [
      firstCloud(
        ranges.map((range) => shareOf(range, Number(params[range.name]))),
        options.range ? FIRST_SPREAD.given : FIRST_SPREAD.chosen,
      ),
    ],
    confirmation: plan.variants.map(() => ({})),
    unfinished: 0,
  };
}

export function tunedEntrant(plan: Plan): Entrant {
  return plan.variants[0].entrants[0];
}

interface Tuned {
  readonly plan: Plan;
  readonly tuning: TuningState;
}

/** All the entrant's parameters, with the tuned ones at these shares of their ranges. */
export function paramsAt({ plan, tuning }: Tuned, shares: readonly number[]): Params {
  const tuned = tuning.ranges.map((range, at) => [range.name, valueAt(range, shares[at])]);
  return { ...tunedEntrant(plan).params, ...Object.fromEntries(tuned) };
}

export function confirmedDeals({ confirmation }: TuningState): number {
  return sumOf(Object.values(confirmation[0]), Number);
}

export function gamesPlayed({ plan, tuning }: Tuned): number {
  const deals = (tuning.path.length - 1) * CANDIDATES * tuning.deals + 2 * confirmedDeals(tuning);
  return deals * plan.variants.length * gamesPerDeal(plan.variants[0].matchups[0]);
}

export function isTuned({ tuning }: Tuned): boolean {
  return confirmedDeals(tuning) === tuning.freshDeals;
}
