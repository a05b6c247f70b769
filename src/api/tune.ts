// `tune`, new or resumed: search, keep it on disk, and write what it found.
import { listed, printable } from '../base/text.js';
import type { Plan } from '../plan/plan.js';
import { rangeText } from '../plan/ranges.js';
import type { Machine } from '../plan/read-options.js';
import { planOf, type Request } from '../plan/request.js';
import { newTuning } from '../plan/tuning.js';
import { isOwnCode } from '../play/matchup.js';
import type { Tuning } from '../results/tuning/rows.js';
import { tuningOf } from '../results/tuning/tuning.js';
import { Behaviours } from '../run/checks/behaviour.js';
import { addGameSamples } from '../run/checks/game-samples.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { EngineChoice } from '../run/engines.js';
import type { Executor } from '../run/executor.js';
import { isTuned, Tuner, type TuningRun } from '../run/jobs/tuning.js';
import { type Local, withLocal } from '../run/local.js';
import { newRun } from '../run/state.js';
import { PAGE_FILE, type RunFolder } from '../store/folder.js';
import { tuningFiles } from '../store/tuning.js';
import { type Outcome, withNewFolder } from './play.js';

export interface TuningOutcome extends Omit<Outcome, 'study' | 'engines' | 'text'> {
  readonly tuning: Tuning;
  readonly plan: Plan;
}

export function startTuning(request: Request): Promise<TuningOutcome> {
  const { options } = request;
  return withLocal(options, async (local) => {
    const plan = await planOf(request, local.loadEntrant);
    const run = { ...newRun(plan), tuning: await newTuning(request, plan, local.loadEntrant) };
    if (options.range === undefined) {
      options.onNotice?.(`Tuning within ${printable(listed(run.tuning.ranges.map(rangeText), 'and'))}.`);
    }
    await addGameSamples(run, local);
    return withNewFolder(run.plan, options, local, (executor, folder) =>
      playTuning(run, local, executor, options, folder),
    );
  });
}

/** Whatever cuts it short, the generations that were finished are stored and published. */
export async function playTuning(
  run: TuningRun,
  local: Local,
  executor: Executor,
  machine: Machine,
  folder: RunFolder | undefined,
): Promise<TuningOutcome> {
  folder?.keep(run);
  let failure: Outcome['failure'];
  try {
    await new Behaviours(run).complete(local);
    const advice = 'A search needs strategies that stay as they are: restore it, and resume.';
    const strategies = new StoredStrategies(run, local, advice);
    const { variants } = run.plan;
    const own = variants.map((variant) => ({
      ...variant,
      entrants: variant.entrants.filter(({ source }) => isOwnCode(source)),
    }));
    if (run.tuning.path.length === 1) await strategies.check(own, machine.onNotice);
    const unchanged = (): Promise<void> => strategies.check(own);
    await new Tuner(run, new EngineChoice(executor, machine.engine), machine, unchanged).play(() => folder?.save());
  } catch (error) {
    failure = { error: machine.signal?.aborted ? machine.signal.reason : error };
  }
  await executor.close();
  const tuning = tuningOf(run);
  try {
    folder?.save();
    if (folder !== undefined) await publishTuning(tuning, run.plan, folder, machine);
    run.finished = isTuned(run) && !machine.signal?.aborted;
    if (run.finished) folder?.save();
  } catch (error) {
    failure ??= { error };
  }
  return { tuning, plan: run.plan, folder: folder?.path, ...(failure && { failure }) };
}

export async function publishTuning(
  tuning: Tuning,
  plan: Plan,
  folder: RunFolder,
  { report, signal }: Machine,
): Promise<void> {
  for (const [name, text] of tuningFiles(tuning)) await folder.write(name, text);
  if (!report) return;
  const { tuningPage } = await import('../report/html/tuning.js');
  await folder.write(PAGE_FILE, await tuningPage(tuning, plan, !signal?.aborted));
}
