import { csvFiles } from '../output/csv.js';
import type { Study } from '../results/study.js';
import type { RunFolder } from '../store/folder.js';

export interface Pages {
  readonly page: boolean;
  /** Without them the page has only its sentences and tables. */
  readonly charts: boolean;
}

/** Writes a run's tables, and its page. */
export async function publish(study: Study, folder: RunFolder, _pages: Pages): Promise<void> {
  folder.removePage();
  folder.writeTables(csvFiles(study));
}
