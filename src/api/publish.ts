import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileProblem, InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import type { Matchup } from '../play/matchup.js';
import type { Transcript } from '../play/transcript.js';
import type { Study } from '../results/study.js';
import { csvFiles } from '../store/csv.js';
import { CHARTS_FOLDER, PAGE_FILE, type RunFolder } from '../store/folder.js';

export interface Pages {
  readonly page: boolean;
  readonly charts?: boolean;
  /** Once it is aborted, the page has no charts, and tables that take long are left for `report`. */
  readonly signal?: AbortSignal;
}

/** The milliseconds that the tables may take after Ctrl-C. */
const GRACE = 1500;

/** Loads the code that draws, so that it happens while the threads play and not after. */
export function preparePage(): void {
  import('../report/html/report.js').catch(() => undefined);
}

/** Writes a run's tables, and its page. */
export async function publish(study: Study, folder: RunFolder, pages: Pages): Promise<void> {
  let deadline: number | undefined;
  const giveUp = (): boolean => {
    if (pages.signal?.aborted) deadline ??= performance.now() + GRACE;
    return performance.now() > (deadline ?? Number.POSITIVE_INFINITY);
  };
  const whole = await folder.writeCsvFiles(csvFiles(study), giveUp);
  if (!whole || !pages.page) return;
  folder.removePage();
  const { reportOf } = await import('../report/html/report.js');
  const { page, charts } = await reportOf(
    study,
    pages.charts === false || pages.signal?.aborted ? undefined : CHARTS_FOLDER,
  );
  for (const [path, chart] of charts) await folder.write(path, chart);
  await folder.write(PAGE_FILE, page);
}

/** Writes one game's page to `out`, or else into the run's folder, which it does not lock. Gives the page's path. */
export async function publishReplay(
  matchup: Matchup,
  transcript: Transcript,
  folder: string,
  out?: string,
): Promise<string> {
  const { replayPage } = await import('../report/html/replay/page.js');
  const page = replayPage(matchup, transcript);
  const path = out ?? join(folder, `replay-${transcript.matchup}-${transcript.number}.html`);
  try {
    writeFileSync(path, page);
  } catch (error) {
    throw new InputError(`Cannot write ${quoted(path)}: ${fileProblem(error)}.\nChoose another file with --out.`);
  }
  return path;
}
