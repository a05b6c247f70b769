// `resume` and `report`: what can be done with a stored run.

import { InputError } from '../base/errors.js';
import { withPauses } from '../base/steps.js';
import { grouped } from '../base/text.js';
import { dealsOf, matchupsOf } from '../plan/plan.js';
import { readOptions } from '../plan/read-options.js';
import { withFlag } from '../plan/repeat.js';
import { readText } from '../plan/values.js';
import { gamesPerDeal } from '../play/matchup.js';
import { studyInSteps, studyOf } from '../results/study.js';
import { withLocal } from '../run/local.js';
import { isPartial, type RunState, totalsOf } from '../run/state.js';
import { RunFolder } from '../store/folder.js';
import { checkHasRun, readRunInSteps } from '../store/read.js';
import { executorFor, type Outcome, playRun } from './play.js';
import { publish } from './publish.js';
import { StoredStrategies } from './unchanged.js';

/** Reads a run under its lock. A folder with no run is never touched. */
async function withRun(
  path: string,
  signal: AbortSignal | undefined,
  job: (state: RunState, folder: RunFolder) => Promise<Outcome>,
): Promise<Outcome> {
  checkHasRun(readText('dir', path));
  const folder = await RunFolder.open(path);
  try {
    return await job(await withPauses(readRunInSteps(path), () => signal?.throwIfAborted()), folder);
  } finally {
    folder.close();
  }
}

function setGames(state: RunState, games: number): void {
  const { plan } = state;
  if (plan.variants.every((variant) => variant.games === games)) return;
  state.plan = {
    ...plan,
    variants: plan.variants.map((variant) => ({ ...variant, games })),
    repeat: withFlag(plan.repeat, '--games', games),
  };
  state.finished = false;
  for (const { variant, matchup } of matchupsOf(state.plan)) {
    const { deals } = totalsOf(state, matchup).tally;
    if (deals > dealsOf(variant, matchup)) {
      const played = grouped(deals * gamesPerDeal(matchup));
      throw new InputError(
        `--games ${games} is fewer than the ${played} that matchup ${matchup.number} has played. A run can only grow.`,
      );
    }
  }
}

export async function resumeRun(path: string, given: unknown): Promise<Outcome> {
  const options = readOptions('resume', given);
  return withRun(path, options.signal, async (state, folder) => {
    if (options.given.games !== undefined) setGames(state, options.games);
    if (state.finished && !isPartial(state)) {
      options.onNotice?.('The run is already finished; nothing was changed.');
      return { study: await withPauses(studyInSteps(state), () => options.signal?.throwIfAborted()), folder: path };
    }
    return withLocal(options, async (local) => {
      const advice = 'Its old and new games cannot be added up: restore it, or start a new run.';
      if (isPartial(state)) await new StoredStrategies(state, local, advice).prepareToResume(options.onNotice);
      const executor = await executorFor(state.plan, options, local);
      return playRun(state, local, executor, options, folder).finally(() => executor.close());
    });
  });
}

export async function reportRun(path: string, given: unknown): Promise<Outcome> {
  const options = readOptions('report', given);
  const confidence = options.given.confidence === undefined ? undefined : options.confidence;
  return withRun(path, options.signal, async (state, folder) => {
    const study = studyOf(state, confidence);
    await publish(study, folder, { page: options.report });
    return { study, folder: path };
  });
}
