// Tables for LaTeX, with no package. One that is too wide or too long for a page goes on in further floats.
import { sumOf } from '../../stats/sample.js';
import { widthOf, wrapped } from '../html/charts/text.js';
import { rowsOf, type TextColumn } from '../tables/table.js';
import { latexFigure, latexText, settable } from './latex-text.js';

interface Captioned {
  readonly grid: readonly TextColumn[];
  readonly caption: string;
  readonly label: string;
}

/** In points: the text of a plain `article`, the gap between columns, and the narrowest column of names. */
const PAGE_WIDTH = 345;
const GAP = 8;
const NARROWEST = 75;
/** The size at which our estimate of widths covers `\small`, and its lines to a page. */
const SIZE = 9.3;
const PAGE_LINES = 38;
const STYLE = `\\small\\renewcommand{\\arraystretch}{1.15}\\setlength{\\tabcolsep}{${GAP / 2}pt}`;
/** LaTeX stops when too many floats wait for a page. */
const MOST_WAITING = 16;

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(settable(text), SIZE)), 0);

/** A heading wraps to its figures. A power of ten is wider than its `e`. */
const figuresWidth = ({ heading, cells }: TextColumn): number =>
  GAP + widest([...heading.split(/ (?!%|the)/), ...cells.map((cell) => cell.replace('e-', ' x10-'))]);

/** Runs of neighbours that each fit the room. */
function packed<Item>(items: readonly Item[], room: number, size: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && sumOf([...last, item], size) <= room) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

function stacked(lines: readonly string[], place: 't' | 'b', side: string): string {
  const texts = lines.map(latexText).join('\\\\');
  return lines.length > 1 ? `\\begin{tabular}[${place}]{@{}${side}@{}}${texts}\\end{tabular}` : texts;
}

/** The tabulars of these columns, a page's worth in each. Names wrap in the room that the figures leave. */
function tabulars(names: readonly TextColumn[], figures: readonly TextColumn[], pageLines: number): string[][] {
  const room = (PAGE_WIDTH - sumOf(figures, figuresWidth)) / names.length - GAP;
  const linesOf = (name: string): string[] => wrapped(settable(name), room, SIZE);
  const line = (cells: readonly string[]): string => `  ${cells.join(' & ')} \\\\`;
  const headings = [
    ...names.map(({ heading }) => stacked(linesOf(heading), 'b', 'l')),
    ...figures.map((column) => stacked(wrapped(column.heading, figuresWidth(column) - GAP + 1, SIZE), 'b', 'r')),
  ];
  const rows = rowsOf([...names, ...figures]).map((row) => ({
    height: Math.max(...row.slice(0, names.length).map((name) => linesOf(name).length)),
    cells: row.map((cell, at) => (at < names.length ? stacked(linesOf(cell), 't', 'l') : latexFigure(cell))),
  }));
  return packed(rows, pageLines, ({ height }) => height).map((page) => [
    `\\begin{tabular}{@{}${'l'.repeat(names.length)}${'r'.repeat(figures.length)}@{}}`,
    '  \\hline',
    line(headings),
    '  \\hline',
    ...page.map(({ cells }) => line(cells)),
    '  \\hline',
    '\\end{tabular}',
  ]);
}

function floatsOf({ grid, caption, label }: Captioned): string[] {
  const names = grid.filter(({ kind }) => kind === 'names');
  // An estimate stays with its interval.
  const figures = grid.flatMap((column, at) =>
    column.kind === 'names' || column.kind === 'intervals'
      ? []
      : [grid.slice(at, at + (column.kind === 'estimates' ? 2 : 1))],
  );
  const room = PAGE_WIDTH - sumOf(names, ({ cells }) => GAP + Math.min(NARROWEST, widest(cells)));
  const pageLines = Math.max(5, PAGE_LINES - wrapped(settable(caption), PAGE_WIDTH, 10).length);
  const first = `\\caption{${latexText(caption)}}\\label{tab:${label}}\\medskip`;
  const later = '{Table \\thetable, continued.\\par\\medskip}';
  return packed(figures, room, (pair) => sumOf(pair, figuresWidth))
    .flatMap((part) => tabulars(names, part.flat(), pageLines))
    .map((tabular, index) => {
      const body = ['\\centering', index === 0 ? first : later, STYLE, ...tabular];
      return ['\\begin{table}[htp]', ...body.map((line) => `  ${line}`), '\\end{table}'].join('\n');
    });
}

export function latexTables(tables: readonly Captioned[]): string[] {
  return tables
    .flatMap(floatsOf)
    .map((float, at) => (at > 0 && at % MOST_WAITING === 0 ? `\\clearpage\n${float}` : float));
}
