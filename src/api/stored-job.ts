// The one path of every run and tuning, new or resumed: play it, keep it on disk, and write its results.
import { commandLine, pathWord } from '../base/shell.js';
import { quoted } from '../base/text.js';
import type { Plan } from '../plan/plan.js';
import type { Machine } from '../plan/read-options.js';
import { isTuned } from '../plan/tuning.js';
import { FaultError } from '../play/fault.js';
import { isOwnCode } from '../play/matchup.js';
import { Behaviours } from '../run/checks/behaviour.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { despiteFaults, lostGames } from '../run/contest.js';
import { type Executor, withEngine } from '../run/executor.js';
import { type Job, runJob } from '../run/job.js';
import { gamesJob } from '../run/jobs/games.js';
import { tuningJob } from '../run/jobs/tuning.js';
import type { Local } from '../run/local.js';
import { isPartial, isTuning, type RunState, type TuningRun } from '../run/state.js';
import type { RunFolder } from '../store/folder.js';
import type { Outcome } from './outcome.js';
import { deadlineAfter, outcomeOf, preparePage, publish } from './publish.js';

export const hasGamesLeft = (state: RunState | TuningRun): boolean =>
  isTuning(state) ? !isTuned(state) : isPartial(state);

/** Where a plan's batches are played. The queue's packages are loaded only for a run that asks for it. */
export async function executorFor(plan: Plan, machine: Machine, local: Local): Promise<Executor> {
  return machine.queue === undefined ? local : (await import('../run/queue/open.js')).openQueue(plan, machine);
}

async function searchOf(run: TuningRun, local: Local, executor: Executor, machine: Machine): Promise<Job> {
  const advice = 'A search needs strategies that stay as they are: restore it, and resume.';
  const strategies = new StoredStrategies(run, local, advice);
  const own = run.plan.variants.map((variant) => ({
    ...variant,
    entrants: variant.entrants.filter(({ source }) => isOwnCode(source)),
  }));
  if (run.tuning.path.length === 1) await strategies.check(own, machine.onNotice);
  return tuningJob(run, executor, () => strategies.check(own));
}

async function playGames(
  state: RunState,
  local: Local,
  executor: Executor,
  machine: Machine,
  folder?: RunFolder,
): Promise<void> {
  const save = (): void => folder?.save();
  const [{ disqualified }, ...others] = state.plan.variants;
  delete state.lostGames;
  await despiteFaults(state, executor, machine, () => {
    // A verdict is kept at once, since the next try might not repeat it.
    if (state.plan.variants[0].disqualified !== disqualified) save();
    return runJob({ ...gamesJob(state, executor, folder), save }, executor, machine);
  });
  if (disqualified && others.length === 0 && folder !== undefined) state.lostGames = await lostGames(state, local);
}

function withWayToSee(error: unknown, { seed }: Plan, folder: string | undefined): unknown {
  if (!(error instanceof FaultError) || error.fault.game === undefined) return error;
  const game = `${error.matchup}:${error.fault.game}`;
  const again =
    folder === undefined
      ? `Seed: ${quoted(seed)}; with \`out\`, replay can show the game.`
      : `To see it again: ${commandLine(['replay', pathWord(folder), game])}`;
  error.message += `   Game: ${game}\n${again}`;
  return error;
}

/** Plays on from what is stored. Whatever cuts it short, what was finished is stored and published. */
export async function playStored(
  state: RunState | TuningRun,
  local: Local,
  where: Executor,
  machine: Machine,
  folder: RunFolder | undefined,
): Promise<Outcome> {
  const { signal } = machine;
  folder?.keep(state);
  if (folder !== undefined && machine.report && !isTuning(state)) preparePage();
  const executor = withEngine(where, machine.engine);
  let failure: Outcome['failure'];
  try {
    // Only a search, a later resume or replay, or a worker has a use for them.
    if (hasGamesLeft(state) && (isTuning(state) || folder !== undefined || machine.queue !== undefined)) {
      if (await new Behaviours(state).complete(local)) folder?.save();
    }
    const save = (): void => folder?.save();
    if (isTuning(state))
      await runJob({ ...(await searchOf(state, local, executor, machine)), save }, executor, machine);
    else await playGames(state, local, executor, machine, folder);
  } catch (error) {
    if (!signal?.aborted) failure = { error: withWayToSee(error, state.plan, folder?.path) };
  }
  await executor.close();
  if (signal?.aborted && hasGamesLeft(state)) failure = { error: signal.reason };
  let saved = false;
  try {
    folder?.save();
    if (!hasGamesLeft(state)) folder?.sortRecords();
    saved = true;
  } catch (error) {
    failure ??= { error };
  }
  const check = deadlineAfter(machine, state, folder);
  const outcome = await outcomeOf(state, check);
  try {
    if (folder !== undefined && saved) await publish(outcome, folder, machine, check);
    state.finished = saved && !hasGamesLeft(state) && !signal?.aborted;
    if (state.finished) folder?.save();
  } catch (error) {
    if (signal?.aborted && error === signal.reason) throw error;
    failure ??= { error };
  }
  return Object.assign(outcome, { folder: folder?.path, engines: executor.used, failure });
}
