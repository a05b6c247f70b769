// `resume` and `report`: what can be done with a stored run or tuning.
import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { atOnce, withPauses } from '../base/steps.js';
import { quoted } from '../base/text.js';
import { withAdded } from '../plan/add.js';
import { contestLimits } from '../plan/disqualify.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { flagOf, readText } from '../plan/values.js';
import { learnersIn } from '../play/matchup.js';
import { paperText, tuningPaper } from '../report/paper/paper.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { type Local, withLocal } from '../run/local.js';
import { isTuning, type RunState, type TuningRun } from '../run/state.js';
import { setGames, setPlan, setPrecision } from '../run/stored/extend.js';
import { RunFolder } from '../store/folder.js';
import { checkHasRun, readRunInSteps } from '../store/read.js';
import { dryRun } from './dry-run.js';
import type { Outcome } from './outcome.js';
import { outcomeOf, publish } from './publish.js';
import { executorFor, hasGamesLeft, playStored } from './stored-job.js';

/** Reads a run under its lock. A folder with no run is never touched. */
async function withRun(
  path: string,
  { signal }: Options,
  use: (state: RunState | TuningRun, folder: RunFolder, check: () => void) => Promise<Outcome>,
): Promise<Outcome> {
  checkHasRun(readText('dir', path));
  const folder = await RunFolder.open(path);
  const check = (): void => signal?.throwIfAborted();
  try {
    const outcome = await use(await withPauses(readRunInSteps(path), check), folder, check);
    return Object.assign(outcome, { folder: path });
  } finally {
    folder.close();
  }
}

/** Changes the run as the options ask, once its strategies are known to be those that it began with. */
async function extend<State extends RunState | TuningRun>(
  state: State,
  path: string,
  options: Options,
  local: Local,
): Promise<State> {
  const { given, games, precision, add = [] } = options;
  const change = ['games', 'precision', 'add'].find((name) => given[name] !== undefined);
  if (isTuning(state) && change)
    throw new InputError(`${flagOf(change)} is not for a tuning, which this folder holds.`);
  const run = state as RunState;
  if (precision !== undefined) setPrecision(run, precision);
  if (given.games !== undefined) setGames(run, games);
  if (add.length === 0 && !hasGamesLeft(state)) return state;
  const [learner] = state.plan.variants.flatMap(learnersIn);
  if (learner)
    throw new InputError(`${quoted(learner.label)} learnt in this run, so it cannot go on. Start one with a new seed.`);
  const advice = 'Its old and new games cannot be added up: restore it, or start a new run.';
  await new StoredStrategies(state, local, advice).prepareToResume(options.onNotice);
  const began = state.began === undefined ? '.' : resolve(path, state.began);
  for (const strategy of add) setPlan(run, await withAdded(run.plan, strategy, local.loadEntrant, began));
  return state;
}

export async function resume(path: string, given: unknown): Promise<Outcome> {
  const options = readOptions('resume', given);
  if (options.dryRun) {
    // It only reads the folder.
    const state = atOnce(readRunInSteps(readText('dir', path)));
    return dryRun({ ...options, out: path }, (local) => extend(state, path, options, local));
  }
  return withRun(path, options, (state, folder, check) =>
    withLocal({ ...options, limits: contestLimits(state.plan.variants[0]) }, async (local) => {
      await extend(state, path, options, local);
      if (state.finished && !hasGamesLeft(state)) {
        options.onNotice?.('The run is already finished; nothing was changed.');
        return outcomeOf(state, check);
      }
      const executor = await executorFor(state.plan, options, local);
      return playStored(state, local, executor, options, folder).finally(() => executor.close());
    }),
  );
}

export async function report(path: string, given: unknown): Promise<Outcome> {
  const options = readOptions('report', given);
  const {
    format,
    given: { confidence },
  } = options;
  return withRun(path, options, async (state, folder, check) => {
    const outcome = await outcomeOf(state, check, confidence === undefined ? undefined : options.confidence);
    await publish(outcome, folder, options);
    if (format === undefined) return outcome;
    outcome.text =
      outcome.kind === 'run'
        ? paperText(outcome.study, format)
        : tuningPaper(outcome.results, state.plan.variants[0], format);
    return outcome;
  });
}
