// `resume` and `report`: what can be done with a stored run.

import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { atOnce, withPauses } from '../base/steps.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { flagOf, readText } from '../plan/values.js';
import { paperText } from '../report/paper/paper.js';
import type { Forecast } from '../results/dry-run.js';
import { studyInSteps, studyOf } from '../results/study.js';
import { tuningOf } from '../results/tuning/tuning.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { isTuned, isTuning } from '../run/jobs/tuning.js';
import { type Local, withLocal } from '../run/local.js';
import { isPartial, type RunState } from '../run/state.js';
import { addEntrant, setGames, setPrecision } from '../run/stored/extend.js';
import { RunFolder } from '../store/folder.js';
import { checkHasRun, readRunInSteps } from '../store/read.js';
import { forecastOf } from './dry-run.js';
import { executorFor, type Outcome, playRun } from './play.js';
import { publish } from './publish.js';
import { playTuning, publishTuning, type TuningOutcome } from './tune.js';

export type StoredOutcome = Outcome | TuningOutcome;

/** Reads a run under its lock. A folder with no run is never touched. */
async function withRun(
  path: string,
  signal: AbortSignal | undefined,
  job: (state: RunState, folder: RunFolder) => Promise<StoredOutcome>,
): Promise<StoredOutcome> {
  checkHasRun(readText('dir', path));
  const folder = await RunFolder.open(path);
  try {
    return await job(await withPauses(readRunInSteps(path), () => signal?.throwIfAborted()), folder);
  } finally {
    folder.close();
  }
}

const hasGamesLeft = (state: RunState): boolean => (isTuning(state) ? !isTuned(state) : isPartial(state));

function refuseForTuning(state: RunState, { given }: Options, ...options: string[]): void {
  const option = isTuning(state) ? options.find((name) => given[name] !== undefined) : undefined;
  if (option !== undefined) throw new InputError(`${flagOf(option)} is not for a tuning, which this folder holds.`);
}

/** Changes the run as the options ask, once its strategies are known to be those that it began with. */
async function extend(state: RunState, path: string, options: Options, local: Local): Promise<void> {
  const { given, games, precision, add = [] } = options;
  refuseForTuning(state, options, 'games', 'precision', 'add');
  if (precision !== undefined) setPrecision(state, precision);
  if (given.games !== undefined) setGames(state, games);
  if (add.length === 0 && !hasGamesLeft(state)) return;
  const advice = 'Its old and new games cannot be added up: restore it, or start a new run.';
  await new StoredStrategies(state, local, advice).prepareToResume(options.onNotice);
  const began = state.began === undefined ? undefined : resolve(path, state.began);
  for (const strategy of add) await addEntrant(state, strategy, local.loadEntrant, began);
}

export async function resumeRun(path: string, given: unknown): Promise<StoredOutcome> {
  const options = readOptions('resume', given);
  return withRun(path, options.signal, (state, folder) =>
    withLocal(options, async (local) => {
      await extend(state, path, options, local);
      if (state.finished && !hasGamesLeft(state)) {
        options.onNotice?.('The run is already finished; nothing was changed.');
        if (isTuning(state)) return { tuning: tuningOf(state), plan: state.plan, folder: path };
        return { study: await withPauses(studyInSteps(state), () => options.signal?.throwIfAborted()), folder: path };
      }
      const executor = await executorFor(state.plan, options, local);
      const playing = isTuning(state)
        ? playTuning(state, local, executor, options, folder)
        : playRun(state, local, executor, options, folder);
      return playing.finally(() => executor.close());
    }),
  );
}

/** `resume --dry-run`. It only reads the folder. */
export function forecastResume(path: string, given: unknown): Promise<Forecast> {
  const options = readOptions('resume', given);
  const state = atOnce(readRunInSteps(readText('dir', path)));
  return forecastOf({ ...options, out: path }, async (local) => {
    await extend(state, path, options, local);
    return state;
  });
}

export async function reportRun(path: string, given: unknown): Promise<StoredOutcome> {
  const options = readOptions('report', given);
  const confidence = options.given.confidence === undefined ? undefined : options.confidence;
  return withRun(path, options.signal, async (state, folder) => {
    refuseForTuning(state, options, 'format');
    if (isTuning(state)) {
      const tuning = tuningOf(state, confidence);
      await publishTuning(tuning, state.plan, folder, options);
      return { tuning, plan: state.plan, folder: path };
    }
    const study = studyOf(state, confidence);
    await publish(study, folder, { page: options.report });
    return { study, folder: path, ...(options.format && { text: paperText(study, options.format) }) };
  });
}
