import { stringify } from 'csv-stringify/sync';
import { printable } from '../base/text.js';
import type { Cell, Rows } from '../results/rows.js';
import { RESULT_TABLES, rowsOf, type Study } from '../results/study.js';
import type { Tuning } from '../results/tuning/rows.js';

const fileOf = (table: string): string => `${table.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`)}.csv`;
const TABLES = [...RESULT_TABLES, 'lengths'] as const;

export const CSV_FILES = Object.fromEntries(TABLES.map((table) => [table, fileOf(table)])) as Record<
  keyof Rows,
  string
>;

/** Text that a spreadsheet would run as a formula gets an apostrophe. Numbers must come as numbers to escape that. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], { escape_formulas: true, cast: { boolean: String, string: printable } });
}

export function csvTable(rows: readonly object[]): string {
  return csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]);
}

/** Some cells of a row, to be joined with others. */
export function csvCells(cells: readonly Cell[]): string {
  return csvLines([cells]).slice(0, -1);
}

function* csvText(study: Study, table: keyof Rows): Generator<string> {
  let rows: Cell[][] = [];
  let first = true;
  for (const row of rowsOf(study, table)) {
    if (first) rows.push(Object.keys(row));
    first = false;
    if (rows.push(Object.values(row)) < 500) continue;
    yield csvLines(rows);
    rows = [];
  }
  yield csvLines(rows);
}

/** Its rows are many and differ only in numbers, so they are joined by hand. */
function* lengthsText(study: Study): Generator<string> {
  const sections = study.experiments.flat();
  yield csvLines([[...Object.keys(sections[0].context), 'matchup', 'unit', 'length', 'games', 'partial']]);
  for (const { context, lengths } of sections) {
    const start = csvCells(Object.values(context));
    let text = '';
    for (const row of lengths) {
      text += `${start},${row.matchup},${row.unit},${row.length},${row.games},${study.partial}\n`;
      if (text.length < 1 << 16) continue;
      yield text;
      text = '';
    }
    yield text;
  }
}

/** Each table that has rows, with its file's name. The text comes in pieces, since it can be gigabytes. */
export function* csvFiles(study: Study): Generator<[name: string, text: Iterable<string>]> {
  for (const [table, file] of Object.entries(CSV_FILES) as [keyof Rows, string][]) {
    if (rowsOf(study, table).next().done) continue;
    yield [file, table === 'lengths' ? lengthsText(study) : csvText(study, table)];
  }
}

export const PATH_FILE = 'path.csv';
export const CONFIRMATION_FILE = 'confirmation.csv';

export function* tuningFiles({ path, opponents }: Tuning): Generator<[name: string, text: string[]]> {
  yield [PATH_FILE, [csvTable(path)]];
  if (opponents.length > 0) yield [CONFIRMATION_FILE, [csvTable(opponents)]];
}
