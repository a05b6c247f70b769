import { commandLine, pathWord } from '../base/shell.js';
import type { Machine } from '../plan/read-options.js';
import type { Study } from '../results/study.js';
import type { RunState } from '../run/state.js';
import { isLarge } from '../run/stored/packed.js';
import { csvFiles } from '../store/csv.js';
import { CHARTS_FOLDER, PAGE_FILE, type RunFolder } from '../store/folder.js';

export interface Pages {
  readonly page: boolean;
  /** Once it is aborted, the page gets no charts, which take longer than someone who has pressed Ctrl-C should wait. */
  readonly signal?: AbortSignal;
  /** Throws to leave the tables unwritten. */
  readonly check?: () => void;
}

/** The milliseconds that a large run's figures and tables may take after Ctrl-C. */
const GRACE = 1500;

/** Gives a check that throws the signal's reason once a large run has kept its user waiting too long. */
export function deadlineAfter({ signal, onNotice }: Machine, state: RunState, folder?: RunFolder): () => void {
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

/** Writes a run's tables, and its page. */
export async function publish(study: Study, folder: RunFolder, pages: Pages): Promise<void> {
  await folder.writeCsvFiles(csvFiles(study), pages.check);
  if (!pages.page) return;
  folder.removePage();
  const { reportOf } = await import('../report/html/report.js');
  const { page, charts } = await reportOf(study, pages.signal?.aborted ? undefined : CHARTS_FOLDER);
  for (const [path, chart] of charts) await folder.write(path, chart);
  await folder.write(PAGE_FILE, page);
}
