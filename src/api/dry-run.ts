// `--dry-run`: what a run would start and play, and for how long.

import { distinct } from '../base/distinct.js';
import { printable } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { matchupsOf, type Plan } from '../plan/plan.js';
import type { Machine } from '../plan/read-options.js';
import type { Request } from '../plan/request.js';
import { gamesPlayed } from '../plan/tuning.js';
import type { Source } from '../play/matchup.js';
import { contextOf } from '../results/context.js';
import type { Code, ForecastRow } from '../results/dry-run.js';
import { despiteFaults } from '../run/contest.js';
import { estimate } from '../run/dry-run/matchups.js';
import { coresOf, forTrial } from '../run/dry-run/units.js';
import { withEngine } from '../run/executor.js';
import { type Local, withLocal } from '../run/local.js';
import { isTuning, newRun, type RunState, type TuningRun } from '../run/state.js';
import { sumOf } from '../stats/sample.js';
import { specsOf } from '../strategy/field.js';
import type { Outcome } from './outcome.js';

function distinctCode(groups: readonly { setup: Setup; sources: readonly Source[] }[]): Code[] {
  const code = groups.flatMap(({ setup: { file }, sources }): Code[] => [
    ...(file === undefined ? [] : [{ kind: 'file' as const, path: file.path }]),
    ...sources.filter((source) => source.kind === 'file' || source.kind === 'program'),
  ]);
  return distinct(code);
}

/** The files and commands that a run would start. No strategy is touched to find out. */
export function namedCode({ combinations, options: { add = [] } }: Request): Code[] {
  const added = add.flatMap((strategy) => specsOf(strategy, process.cwd()));
  return distinctCode(
    combinations.map(({ draft }) => ({ ...draft, sources: [...draft.specs, ...added].map(({ source }) => source) })),
  );
}

function forecastRows(plan: Plan, games: readonly (number | null)[]): ForecastRow[] {
  const context = contextOf(plan);
  return matchupsOf(plan).map(({ variant, matchup }) => ({
    ...context(variant),
    matchup: matchup.number,
    command: variant.command,
    entrants: matchup.entrants.map((entrant) => variant.entrants[entrant].label),
    seats: matchup.seats,
    games: games[matchup.number - 1],
  }));
}

/** About what a run's files take to write, in seconds. They are too few to be worth a trial. */
const WRITING = { page: 0.7, experiment: 0.2, matchup: 0.003 };

function writingSeconds(plan: Plan, { out, report }: Machine): number {
  if (out === undefined) return 0;
  const experiments = new Set(plan.variants.map(({ experiment }) => experiment)).size;
  return WRITING.matchup * matchupsOf(plan).length + (report ? WRITING.page + WRITING.experiment * experiments : 0);
}

/** Loads the strategies and plays a short trial on this machine, so their code does run. Nothing is written. */
export function dryRun(machine: Machine, load: (local: Local) => Promise<RunState | TuningRun>): Promise<Outcome> {
  const began = performance.now();
  return withLocal(forTrial(machine), async (local) => {
    const state = await load(local);
    const run = isTuning(state) ? newRun(state.plan) : state;
    const trial = () => estimate(run, withEngine(local, machine.engine));
    const { games, tooSlow, seconds, warmUp, playing } = await despiteFaults(run, local, machine, trial);
    const { plan } = run;
    for (const { label, reason } of plan.variants[0].disqualified ?? [])
      machine.onNotice?.(printable(`Not counted: ${label} ${reason}.`));
    const starting = Math.max(0, (performance.now() - began) / 1000 - playing);
    const left = isTuning(state) ? 1 - gamesPlayed(state) / sumOf(games, Number) : 1;
    const matchups = forecastRows(
      plan,
      games.map((count) => count && Math.round(count * left)),
    );
    const bounded = !games.includes(null);
    const cores = coresOf(machine.threads);
    const results = {
      seed: plan.seed,
      code: distinctCode(plan.variants.map((it) => ({ ...it, sources: it.entrants.map(({ source }) => source) }))),
      matchups,
      games: bounded ? sumOf(matchups, (row) => Number(row.games)) : null,
      seconds: bounded ? starting + warmUp + (left * seconds) / cores + writingSeconds(plan, machine) : null,
      cores,
      mayStopEarly: plan.variants.some(({ stop }) => stop !== null),
      gamesEstimated: !tooSlow && plan.variants.some(({ stop }) => stop !== null && 'precision' in stop),
    };
    return { kind: 'dryRun', results };
  });
}
