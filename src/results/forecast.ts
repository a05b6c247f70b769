// `--dry-run`: what a run would start and play, and for how long.
import { availableParallelism } from 'node:os';
import { type Command, dealsOf, LIMITS, matchupsOf, type Plan } from '../plan/plan.js';
import { planOf, type Request } from '../plan/request.js';
import { gamesPerDeal, type Source } from '../play/matchup.js';
import { withLocal } from '../run/local.js';
import { coreSeconds } from '../run/trial.js';
import { sumOf } from '../stats/sample.js';
import { contextOf } from './context.js';

export type Code = Extract<Source, { kind: 'file' | 'program' }>;

/** It also has the columns that start every row of the tables. */
export interface ForecastRow {
  readonly [column: string]: unknown;
  readonly matchup: number;
  readonly command: Command;
  readonly entrants: readonly string[];
  readonly seats: readonly number[];
  /** Null if only a stopping rule ends it. */
  readonly games: number | null;
}

export interface Forecast {
  readonly seed: string;
  readonly code: readonly Code[];
  readonly matchups: readonly ForecastRow[];
  /** Both are null if a matchup has no ceiling. */
  readonly games: number | null;
  readonly seconds: number | null;
  /** How many cores the seconds are for. */
  readonly cores: number;
  readonly mayStopEarly: boolean;
}

/** The files and commands that a run would start. None is touched to find out. */
export function namedCode({ combinations }: Request): Code[] {
  const code = combinations.flatMap(({ draft }) =>
    draft.specs.flatMap(({ source }) => (source.kind === 'file' || source.kind === 'program' ? [source] : [])),
  );
  return [...new Map(code.map((source) => [JSON.stringify(source), source])).values()];
}

function forecastRows(plan: Plan): ForecastRow[] {
  const context = contextOf(plan);
  return matchupsOf(plan).map(({ variant, matchup }) => ({
    ...context(variant),
    matchup: matchup.number,
    command: variant.command,
    entrants: matchup.entrants.map((entrant) => variant.entrants[entrant].label),
    seats: matchup.seats,
    games:
      variant.stop !== null && variant.games === LIMITS.games
        ? null
        : dealsOf(variant, matchup) * gamesPerDeal(matchup),
  }));
}

/** Loads the strategies and plays a short trial on this machine, so their code does run. Nothing is written. */
export function forecast(request: Request): Promise<Forecast> {
  const machine = request.options;
  // One thread warms up once, and is not slowed by the others.
  return withLocal({ ...machine, threads: Math.min(1, machine.threads) }, async (local) => {
    const plan = await planOf(request, local.loadEntrant);
    const matchups = forecastRows(plan);
    const bounded = matchups.every(({ games }) => games !== null);
    const cores = Math.max(1, Math.min(machine.threads, availableParallelism()));
    const seconds = (await coreSeconds(plan, local)) / cores;
    return {
      seed: plan.seed,
      code: namedCode(request),
      matchups,
      games: bounded ? sumOf(matchups, ({ games }) => games ?? 0) : null,
      seconds: bounded ? seconds : null,
      cores,
      mayStopEarly: plan.variants.some(({ stop }) => stop !== null),
    };
  });
}
