// The commands that start a run or a tuning.

import { InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import { judgeOf, noticeNets } from '../plan/judge.js';
import type { Command, Plan } from '../plan/plan.js';
import type { Options } from '../plan/read-options.js';
import { commandRequest, planOf, type Request, withLimits, withThreadsFor } from '../plan/request.js';
import { newTuning, tuningRequest } from '../plan/tuning.js';
import { learnersIn } from '../play/matchup.js';
import { addGameSamples } from '../run/checks/game-samples.js';
import { type Local, withLocal } from '../run/local.js';
import { newRun, newStored, type RunState, type TuningRun } from '../run/state.js';
import { RunFolder } from '../store/folder.js';
import { dryRun } from './dry-run.js';
import type { Outcome } from './outcome.js';
import { executorFor, playStored } from './stored-job.js';

/** What the command line adds to a call. */
export interface Caller {
  /** The folder to use if neither the options nor a file name one. */
  readonly out?: string;
  /** Is shown what was asked before any of its code runs. */
  onRequest?(request: Request): Promise<void>;
}

/** A program that learns must meet its games in order and in one process, and gives no figure to test. */
function hasLearner({ variants }: Plan, { queue, threads, given }: Options, isTuning: boolean): boolean {
  const learning = variants.filter((variant) => learnersIn(variant).length > 0);
  if (learning.length === 0) return false;
  const [clash] = [
    isTuning && 'tune',
    queue !== undefined && '--queue',
    given.threads !== undefined && threads > 1 && 'more than one thread',
    variants.length > 1 && 'a sweep or several experiments',
    learning.some(({ stop }) => stop !== null) && '--precision or --sprt',
  ].filter(Boolean);
  if (clash === undefined) return true;
  throw new InputError(
    `${quoted(learnersIn(learning[0])[0].label)} has its learning on, which does not go with ${clash}.`,
  );
}

async function play(request: Request, isTuning: boolean, caller: Caller): Promise<Outcome> {
  await caller.onRequest?.(request);
  const specs = request.combinations.flatMap(({ draft }) => draft.specs);
  const options = withThreadsFor(specs, withLimits(request));
  for (const notice of new Set(request.combinations.flatMap(({ draft }) => draft.notices))) options.onNotice?.(notice);
  const load = async (local: Local): Promise<RunState | TuningRun> => {
    const plan = await planOf(request, local.loadEntrant);
    return isTuning ? { ...newStored(plan), tuning: await newTuning(request, plan, local.loadEntrant) } : newRun(plan);
  };
  if (options.dryRun) return dryRun(options, load);
  return withLocal(options, async (local) => {
    const state = await load(local);
    if (hasLearner(state.plan, options, isTuning) && local.threads > 1) {
      return play({ ...request, options: { ...options, threads: 1, pool: undefined } }, isTuning, {});
    }
    const judged = state.plan.variants.map((variant) => ({ ...variant, judge: judgeOf(variant) }));
    noticeNets(judged, options.onNotice);
    // Only a search, a later resume or replay, or a worker has a use for them.
    if (isTuning || (options.out ?? options.queue) !== undefined) await addGameSamples(state, local);
    // A queue that cannot be used is refused before the folder is touched.
    const executor = await executorFor(state.plan, options, local);
    let folder: RunFolder | undefined;
    try {
      if (options.out !== undefined) folder = await RunFolder.open(options.out);
      folder?.clear(options.force);
      return await playStored(state, local, executor, options, folder);
    } finally {
      await executor.close();
      folder?.close();
    }
  });
}

export async function start(command: Command | 'tune', given: unknown, caller: Caller = {}): Promise<Outcome> {
  const options = caller.out === undefined ? given : { out: caller.out, ...(given as object) };
  return play(
    command === 'tune' ? tuningRequest(options) : commandRequest(command, options),
    command === 'tune',
    caller,
  );
}

export async function runFile(file: unknown, given: unknown, caller: Caller = {}): Promise<Outcome> {
  return play((await import('../plan/file/request.js')).fileRequest(file, given, caller.out), false, caller);
}
