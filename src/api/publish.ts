import { csvFiles } from '../output/csv.js';
import type { Study } from '../results/study.js';
import { CHARTS_FOLDER, PAGE_FILE, type RunFolder } from '../store/folder.js';

export interface Pages {
  readonly page: boolean;
  /** Without them the page has only its sentences and tables. */
  readonly charts: boolean;
}

/** Writes a run's tables, and its page. */
export async function publish(study: Study, folder: RunFolder, pages: Pages): Promise<void> {
  folder.removePage();
  folder.writeTables(csvFiles(study));
  if (!pages.page) return;
  const { reportOf } = await import('../page/report.js');
  const { page, charts } = await reportOf(study, pages.charts ? CHARTS_FOLDER : undefined);
  for (const [path, chart] of charts) folder.write(path, chart);
  folder.write(PAGE_FILE, page);
}
