// A tuning's CSV files.
import type { Tuning } from '../results/tuning/rows.js';
import { csvTable } from './csv.js';

export const PATH_FILE = 'path.csv';
export const CONFIRMATION_FILE = 'confirmation.csv';

export function tuningFiles({ path, opponents }: Tuning): [name: string, text: string[]][] {
  const files: [string, object[]][] = [
    [PATH_FILE, path],
    [CONFIRMATION_FILE, opponents],
  ];
  return files.filter(([, rows]) => rows.length > 0).map(([name, rows]) => [name, [csvTable(rows)]]);
}
