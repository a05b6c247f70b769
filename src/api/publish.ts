// What is stored becomes results, tables and a page.
import { commandLine, pathWord } from '../base/shell.js';
import { withPauses } from '../base/steps.js';
import type { Machine } from '../plan/read-options.js';
import { resultsOf, studyInSteps } from '../results/study.js';
import { tuningOf } from '../results/tuning/tuning.js';
import { isTuning, type RunState, type Stored, type TuningRun } from '../run/state.js';
import { isLarge } from '../run/stored/packed.js';
import { csvFiles, tuningFiles } from '../store/csv.js';
import { CHARTS_FOLDER, PAGE_FILE, type RunFolder } from '../store/folder.js';
import type { Outcome } from './outcome.js';

/** The milliseconds that a large run's figures and tables may take after Ctrl-C. */
const GRACE = 1500;

/** Gives a check that throws the signal's reason once a large run has kept its user waiting too long. */
export function deadlineAfter({ signal, onNotice }: Machine, state: Stored, folder?: RunFolder): () => void {
  let deadline: number | undefined;
  return () => {
    if (!signal?.aborted || !isLarge(state)) return;
    deadline ??= performance.now() + GRACE;
    if (performance.now() < deadline) return;
    if (folder !== undefined) {
      folder.removeCsvFiles();
      const [resume, report] = ['resume', 'report'].map((command) => commandLine([command, pathWord(folder.path)]));
      onNotice?.(`The games are kept, but their tables take long. To write them: ${report}\nTo go on: ${resume}`);
    }
    throw signal.reason;
  };
}

/** Loads the code that draws, so that it happens while the threads play and not after. */
export function preparePage(): void {
  import('../report/html/report.js').catch(() => undefined);
}

/** `check` may throw to end the work. `confidence` overrides the plan's. */
export async function outcomeOf(
  state: RunState | TuningRun,
  check: () => void,
  confidence?: number,
): Promise<Outcome<'run' | 'tuning'>> {
  if (isTuning(state)) return { kind: 'tuning', results: tuningOf(state, confidence), plan: state.plan };
  const study = await withPauses(studyInSteps(state, confidence), check);
  return {
    kind: 'run',
    study,
    // They may be too many to hold, so the command prints them from the study.
    get results() {
      return resultsOf(study);
    },
  };
}

/** After Ctrl-C the page gets no charts, which take longer than one should then wait. */
export async function publish(
  outcome: Outcome<'run' | 'tuning'>,
  folder: RunFolder,
  { report, signal }: Machine,
  check?: () => void,
): Promise<void> {
  await folder.writeCsvFiles(outcome.kind === 'run' ? csvFiles(outcome.study) : tuningFiles(outcome.results), check);
  if (!report) return;
  folder.removePage();
  if (outcome.kind === 'tuning') {
    const { tuningPage } = await import('../report/html/tuning.js');
    return folder.write(PAGE_FILE, await tuningPage(outcome.results, outcome.plan, !signal?.aborted));
  }
  const { reportOf } = await import('../report/html/report.js');
  const { page, charts } = await reportOf(outcome.study, signal?.aborted ? undefined : CHARTS_FOLDER);
  for (const [path, chart] of charts) await folder.write(path, chart);
  await folder.write(PAGE_FILE, page);
  if (signal?.aborted || outcome.study.plan.variants[0].disqualified === undefined) return;
  const { entrantPages } = await import('../report/html/entrant.js');
  for await (const [path, own] of entrantPages(outcome.study)) await folder.write(path, own);
}
