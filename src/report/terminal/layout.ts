import stringWidth from 'string-width';
import { counted, printable } from '../../base/text.js';
import { gridOf, rowCount, rowsOf, type Table } from '../tables/table.js';

/** A heading that starts with `<` is a column of text; the others are of figures, set to the right. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = [headings.map((heading) => heading.replace(/^</, '')), ...rows].map((row) =>
    row.map((cell) => printable(`${cell}`)),
  );
  const widths = headings.map((_, column) => cells.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(cell));
    return headings[column].startsWith('<') ? cell + gap : gap + cell;
  };
  return cells.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

/** A table's first `most` rows, and what it takes to read them. One without rows gives nothing. */
export function tableLines(model: Table, most = Infinity): string[] {
  const { columns, note, file, baselines } = model;
  const count = rowCount(model);
  if (count === 0) return [];
  const grid = gridOf(model, 'terminal', most);
  const headings = grid.map(({ heading, kind }) => (kind === 'names' ? `<${heading}` : heading));
  const rows = rowsOf(grid).map((row, at) => (baselines?.has(at) === false ? row.with(0, `  ${row[0]}`) : row));
  const notes = [
    ...(count > most ? [`The first ${most} of ${counted(count, 'row')}; ${file} has them all.`] : []),
    ...(note ? [`${note}${baselines ? ' A * marks a clear one.' : ''}`] : []),
    ...columns.flatMap(({ heading, meaning }) => (meaning ? [`${heading}: ${meaning}`] : [])),
  ];
  return [...table(headings, rows), ...notes.flatMap((text) => paragraph(`  ${text}`))];
}

/** Wraps only for a terminal, so that a sentence stays one line for grep. */
export function paragraph(text: string): string[] {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 100, 100) : Number.POSITIVE_INFINITY;
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    if (lines.length > 0 && stringWidth(`${lines.at(-1)} ${word}`) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Blocks of lines, with a blank line between those that are not empty. */
export function blocks(...parts: readonly (readonly string[])[]): string[] {
  return parts.filter((part) => part.length > 0).flatMap((part, index) => (index === 0 ? part : ['', ...part]));
}
