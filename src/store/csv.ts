import { stringify } from 'csv-stringify/sync';
import { printable } from '../base/text.js';
import type { Cell, Rows } from '../results/rows.js';
import { rowsOf, type Study } from '../results/study.js';

export const CSV_FILES: Record<keyof Rows, string> = {
  standings: 'standings.csv',
  matchups: 'matchups.csv',
  seats: 'seats.csv',
  strategySeats: 'strategy_seats.csv',
  summary: 'summary.csv',
  lengths: 'lengths.csv',
  verdicts: 'verdicts.csv',
  ratings: 'ratings.csv',
  cycles: 'cycles.csv',
  fairness: 'fairness.csv',
  stops: 'stops.csv',
  differences: 'differences.csv',
};

/** Text that a spreadsheet would run as a formula gets an apostrophe. Numbers must come as numbers to escape that. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], { escape_formulas: true, cast: { boolean: String, string: printable } });
}

/** Some cells of a row, to be joined with others. */
export function csvCells(cells: readonly Cell[]): string {
  return csvLines([cells]).slice(0, -1);
}

/** Its rows are many and differ only in numbers, so they are joined by hand. */
function lengthsCsv(study: Study): string {
  const sections = study.experiments.flat();
  const header = csvLines([[...Object.keys(sections[0].context), 'matchup', 'unit', 'length', 'games', 'partial']]);
  const blocks = sections.map(({ context, lengths }) => {
    const start = csvCells(Object.values(context));
    return lengths
      .map((row) => `${start},${row.matchup},${row.unit},${row.length},${row.games},${study.partial}\n`)
      .join('');
  });
  return header + blocks.join('');
}

/** Each table that has rows, with its file's name. */
export function* csvFiles(study: Study): Generator<[name: string, content: string]> {
  for (const [table, file] of Object.entries(CSV_FILES) as [keyof Rows, string][]) {
    const rows = rowsOf(study, table === 'lengths' ? 'summary' : table);
    if (rows.length === 0) continue;
    yield [
      file,
      table === 'lengths' ? lengthsCsv(study) : csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]),
    ];
  }
}
