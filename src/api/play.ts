// The one path of every run, new or resumed: play its batches, keep it on disk, and write its results.
import { RunError } from '../base/errors.js';
import { commandLine, pathWord } from '../base/shell.js';
import { withPauses } from '../base/steps.js';
import { quoted } from '../base/text.js';
import { noticesOnNets } from '../plan/nets.js';
import type { Plan } from '../plan/plan.js';
import type { Machine } from '../plan/read-options.js';
import { planOf, type Request } from '../plan/request.js';
import { faultSentence } from '../play/fault.js';
import { type Study, studyInSteps } from '../results/study.js';
import { Behaviours } from '../run/checks/behaviour.js';
import { addGameSamples } from '../run/checks/game-samples.js';
import { EngineChoice, type EnginesUsed } from '../run/engines.js';
import type { Executor } from '../run/executor.js';
import { type MatchupFault, playBatches } from '../run/jobs/games.js';
import { type Local, withLocal } from '../run/local.js';
import { isPartial, newRun, type RunState } from '../run/state.js';
import { RunFolder } from '../store/folder.js';
import { deadlineAfter, preparePage, publish } from './publish.js';

/** How a run came out. With a `failure` it was cut short, and the study is of what was finished. */
export interface Outcome {
  readonly study: Study;
  readonly folder: string | undefined;
  /** Absent if nothing was played. */
  readonly engines?: EnginesUsed;
  /** The tables for a paper, if `report` was asked for them. */
  readonly text?: string;
  readonly failure?: { readonly error: unknown };
}

/** A run that a strategy's fault stopped. */
export class StoppedByFault extends RunError {}

export function startRun(request: Request): Promise<Outcome> {
  const { options } = request;
  return withLocal(options, async (local) => {
    const state = newRun(await planOf(request, local.loadEntrant));
    for (const notice of noticesOnNets(state.plan)) options.onNotice?.(notice);
    // Only a later resume or replay, or a worker, has a use for them.
    if ((options.out ?? options.queue) !== undefined) await addGameSamples(state, local);
    return withNewFolder(state.plan, options, local, (executor, folder) =>
      playRun(state, local, executor, options, folder),
    );
  });
}

/** A queue that cannot be used is refused before the folder is touched. */
export async function withNewFolder<Value>(
  plan: Plan,
  machine: Machine,
  local: Local,
  play: (executor: Executor, folder: RunFolder | undefined) => Promise<Value>,
): Promise<Value> {
  const executor = await executorFor(plan, machine, local);
  let folder: RunFolder | undefined;
  try {
    if (machine.out !== undefined) folder = await RunFolder.open(machine.out);
    folder?.clear(machine.force);
    return await play(executor, folder);
  } finally {
    await executor.close();
    folder?.close();
  }
}

/** Where a plan's batches are played. The queue's packages are loaded only for a run that asks for it. */
export async function executorFor(plan: Plan, machine: Machine, local: Local): Promise<Executor> {
  return machine.queue === undefined ? local : (await import('../run/queue/open.js')).openQueue(plan, machine);
}

/** Plays on from a run's totals. Whatever cuts it short, what was finished is stored and published. */
export async function playRun(
  state: RunState,
  local: Local,
  executor: Executor,
  machine: Machine,
  folder: RunFolder | undefined,
): Promise<Outcome> {
  folder?.keep(state);
  if (folder !== undefined && machine.report) preparePage();
  const engines = new EngineChoice(executor, machine.engine);
  let failure: Outcome['failure'];
  try {
    // Only a later resume or replay, or a worker, has a use for them.
    if (isPartial(state) && (folder !== undefined || machine.queue !== undefined)) {
      if (await new Behaviours(state).complete(local)) folder?.save();
    }
    const fault = await playBatches(state, engines, machine, folder);
    if (fault !== undefined) throw faultError(fault, state.plan, folder?.path);
  } catch (error) {
    failure = { error };
  }
  await executor.close();
  const { signal } = machine;
  if (signal?.aborted && isPartial(state)) failure = { error: signal.reason };
  let saved = false;
  try {
    folder?.save();
    if (!isPartial(state)) folder?.sortRecords();
    saved = true;
  } catch (error) {
    failure ??= { error };
  }
  const check = deadlineAfter(machine, state, folder);
  const study = await withPauses(studyInSteps(state), check);
  try {
    if (folder !== undefined && saved) await publish(study, folder, { page: machine.report, signal, check });
    state.finished = saved && !study.partial && !signal?.aborted;
    if (state.finished) folder?.save();
  } catch (error) {
    if (signal?.aborted && error === signal.reason) throw error;
    failure ??= { error };
  }
  return { study, folder: folder?.path, engines: engines.used, ...(failure && { failure }) };
}

function faultError(fault: MatchupFault, plan: Plan, folder: string | undefined): RunError {
  if (fault.game === undefined) return new RunError(faultSentence(fault));
  const game = `${fault.matchup}:${fault.game}`;
  const again =
    folder === undefined
      ? `Seed: ${quoted(plan.seed)}; with \`out\`, replay can show the game.`
      : `To see it again: ${commandLine(['replay', pathWord(folder), game])}`;
  return new StoppedByFault(`${faultSentence(fault)}   Game: ${game}\n${again}`);
}
