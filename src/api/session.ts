// Takes a plan or a stored run to its end: plays it, keeps it, and writes its tables.
import { RunError } from '../base/errors.js';
import { commandLine } from '../base/shell.js';
import { printable, quoted } from '../base/text.js';
import type { Machine, Storage } from '../plan/machine.js';
import type { Plan } from '../plan/plan.js';
import type { Fault } from '../play/fault.js';
import type { Results } from '../results/rows.js';
import { resultsOf, type Study, studyOf } from '../results/study.js';
import type { Executor } from '../run/executor.js';
import { Local } from '../run/local.js';
import { type MatchupFault, playBatches } from '../run/scheduler.js';
import { newRun, type RunState } from '../run/state.js';
import { RunFolder } from '../store/folder.js';
import { executorFor } from './executor.js';
import { preparePage, publish } from './publish.js';

/** How a run came out. With a `failure` it was cut short, and the study is of what was finished. */
export interface Outcome {
  readonly study: Study;
  readonly folder: string | undefined;
  readonly failure?: { readonly error: unknown };
}

/** What the library resolves to. */
export function settle({ study, failure }: Outcome): Results {
  if (failure !== undefined) throw failure.error;
  return resultsOf(study);
}

/** Lends this machine's threads to a job, and ends them with it or at the signal. */
export async function withLocal<Value>(machine: Machine, job: (local: Local) => Promise<Value>): Promise<Value> {
  const { signal } = machine;
  signal?.throwIfAborted();
  const local = new Local(machine.threads, machine.moveTimeout);
  const close = (): void => void local.close();
  signal?.addEventListener('abort', close);
  try {
    return await job(local);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', close);
    await local.close();
  }
}

export function faultSentence({ strategy, cause, position, dice }: Fault): string {
  const place = position === undefined ? '' : `\nPosition: ${position}   Dice: ${dice?.join()}`;
  return `The strategy ${quoted(strategy)} ${printable(cause)}${place}`;
}

/** A run that a strategy's fault stopped. */
export class StoppedByFault extends RunError {}

function faultError(fault: MatchupFault, plan: Plan, folder: string | undefined): RunError {
  if (fault.game === undefined) return new RunError(faultSentence(fault));
  const game = `${fault.matchup}:${fault.game}`;
  const again =
    folder === undefined
      ? `Seed: ${quoted(plan.seed)}; with \`out\`, replay can show the game.`
      : `To see it again: ${commandLine(['replay', folder, game])}`;
  return new StoppedByFault(`${faultSentence(fault)}   Game: ${game}\n${again}`);
}

async function playOut(
  state: RunState,
  executor: Executor,
  machine: Machine,
  folder: RunFolder | undefined,
): Promise<Outcome> {
  let failure: Outcome['failure'];
  try {
    const fault = await playBatches(state, executor, machine, folder);
    if (fault !== undefined) throw faultError(fault, state.plan, folder?.path);
  } catch (error) {
    failure = { error };
  }
  await executor.close();
  const study = studyOf(state);
  if (machine.signal?.aborted && study.partial) failure = { error: machine.signal.reason };
  try {
    folder?.save();
    if (folder !== undefined && !study.partial) folder.sortRecords();
    // Charts take longer than someone who has pressed Ctrl-C should wait.
    if (folder !== undefined) await publish(study, folder, { page: machine.report, charts: !machine.signal?.aborted });
    state.finished = !study.partial && !machine.signal?.aborted;
    if (state.finished) folder?.save();
  } catch (error) {
    failure ??= { error };
  }
  return { study, folder: folder?.path, ...(failure && { failure }) };
}

/** Plays on from a run's totals. `prepare` readies the folder, once it is sure that play can start. */
export async function playOn(
  state: RunState,
  local: Local,
  machine: Machine,
  prepare: () => Promise<RunFolder | undefined>,
): Promise<Outcome> {
  const executor = await executorFor(state.plan, machine, local);
  try {
    const folder = await prepare();
    folder?.keep(state);
    if (folder !== undefined && machine.report) preparePage();
    return await playOut(state, executor, machine, folder);
  } finally {
    await executor.close();
  }
}

export async function playPlan(plan: Plan, local: Local, machine: Machine, { out, force }: Storage): Promise<Outcome> {
  let folder: RunFolder | undefined;
  try {
    return await playOn(newRun(plan), local, machine, async () => {
      folder = out === undefined ? undefined : await RunFolder.open(out);
      folder?.clear(force);
      return folder;
    });
  } finally {
    folder?.close();
  }
}
