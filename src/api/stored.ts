// `resume` and `report`: what can be done with a stored run.

import { InputError } from '../base/errors.js';
import { checkKeys } from '../base/names.js';
import { grouped } from '../base/text.js';
import { readConfidence, readGames } from '../plan/draft.js';
import { readMachine } from '../plan/machine.js';
import { MACHINE_KEYS } from '../plan/options.js';
import { dealsOf, matchupsOf } from '../plan/plan.js';
import { withFlag } from '../plan/repeat.js';
import { readSwitch, readText } from '../plan/values.js';
import { gamesPerDeal } from '../play/matchup.js';
import { studyOf } from '../results/study.js';
import { isPartial, type RunState, totalsOf } from '../run/state.js';
import { RunFolder } from '../store/folder.js';
import { checkUnchanged, readRun } from '../store/read.js';
import { publish } from './publish.js';
import { type Outcome, playOn, withLocal } from './session.js';

/** Reads a run under its lock. It is read once before, so that a folder with no sound run is never touched. */
async function withRun(path: string, job: (state: RunState, folder: RunFolder) => Promise<Outcome>): Promise<Outcome> {
  readRun(readText('dir', path));
  const folder = await RunFolder.open(path);
  try {
    return await job(readRun(path), folder);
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
      const played = grouped(deals * gamesPerDeal(matchup.seats));
      throw new InputError(
        `--games ${games} is fewer than the ${played} that matchup ${matchup.number} has played. A run can only grow.`,
      );
    }
  }
}

export async function resumeRun(path: string, given: unknown): Promise<Outcome> {
  const options = checkKeys(given, ['games', ...MACHINE_KEYS]);
  const machine = readMachine(options);
  const games = options.games === undefined ? undefined : readGames(options.games);
  return withRun(path, async (state, folder) => {
    if (games !== undefined) setGames(state, games);
    if (state.finished && !isPartial(state)) {
      machine.onNotice?.('The run is already finished; nothing was changed.');
      return { study: studyOf(state), folder: path };
    }
    const entrants = state.plan.variants.flatMap((variant) => variant.entrants);
    if (isPartial(state))
      checkUnchanged(state, entrants, 'Its old and new games cannot be added up: restore it, or start a new run.');
    return withLocal(machine, (local) => playOn(state, local, machine, async () => folder));
  });
}

export async function reportRun(path: string, given: unknown): Promise<Outcome> {
  const options = checkKeys(given, ['confidence', 'report']);
  const confidence = options.confidence === undefined ? undefined : readConfidence(options.confidence);
  const page = readSwitch('report', options.report ?? true);
  return withRun(path, async (state, folder) => {
    const study = studyOf(state, confidence);
    await publish(study, folder, { page, charts: true });
    return { study, folder: path };
  });
}
