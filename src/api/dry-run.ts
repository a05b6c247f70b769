// `run --dry-run`: what a file would run and play, and for how long.
import { availableParallelism } from 'node:os';
import { dealsOf, LIMITS, matchupsOf, type Plan } from '../plan/plan.js';
import { gamesPerDeal } from '../play/matchup.js';
import { contextOf } from '../results/context.js';
import type { Code, Forecast, ForecastRow } from '../results/forecast.js';
import { sumOf } from '../stats/sample.js';
import { type Prepared, planOf } from './run.js';
import { withLocal } from './session.js';
import { coreSeconds } from './trial.js';

/** The files and commands that a run would start. None is touched to find out. */
export function namedCode({ combinations }: Prepared): Code[] {
  const code = combinations.flatMap(({ draft }) =>
    draft.specs.flatMap(({ source }) => (source.kind === 'file' || source.kind === 'program' ? [source] : [])),
  );
  return [...new Map(code.map((source) => [JSON.stringify(source), source])).values()];
}

function plannedMatchups(plan: Plan): ForecastRow[] {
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
        : dealsOf(variant, matchup) * gamesPerDeal(matchup.seats),
  }));
}

/** Loads the strategies and plays a short trial on this machine, so their code does run. Nothing is written. */
export function forecast(prepared: Prepared, signal: AbortSignal): Promise<Forecast> {
  const { machine } = prepared;
  // One thread warms up once, and is not slowed by the others.
  return withLocal({ ...machine, threads: Math.min(1, machine.threads), signal }, async (local) => {
    const plan = await planOf(prepared, local);
    const matchups = plannedMatchups(plan);
    const bounded = matchups.every(({ games }) => games !== null);
    const cores = Math.max(1, Math.min(machine.threads, availableParallelism()));
    const seconds = (await coreSeconds(plan, local)) / cores;
    return {
      seed: plan.seed,
      code: namedCode(prepared),
      matchups,
      games: bounded ? sumOf(matchups, ({ games }) => games ?? 0) : null,
      seconds: bounded ? seconds : null,
      cores,
      mayStopEarly: plan.variants.some(({ stop }) => stop !== null),
    };
  });
}
