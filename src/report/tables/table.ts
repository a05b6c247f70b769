// The one model of a table. Each medium draws its grid of text, and a chart plots one of its columns.
import { type Estimate, percentDecimals, rounded, scaleOf, withInterval, withMargin } from '../format.js';

export type Medium = 'terminal' | 'page' | 'paper';

export interface Marked extends Estimate {
  /** Of a change: whether it stands after the correction for their number. */
  readonly clear?: boolean;
  /** Whose figure it is, where the column does not say. */
  readonly owner?: string;
}

/** A column whose cells are all `undefined` is left out. */
export type Cell = string | Marked | undefined;

export interface Column {
  readonly heading: string;
  /** `estimates` are followed by a column of their intervals, and `margins` are written with a `±`. */
  readonly kind: 'names' | 'figures' | 'estimates' | 'margins';
  readonly cells: readonly Cell[];
  /** By default, those that suit all its intervals. */
  readonly decimals?: number;
  /** What is measured, where the heading is too short to say. */
  readonly meaning?: string;
  readonly omit?: readonly Medium[];
}

/** For a column that a paper has no room for. */
export const ASIDE = { omit: ['paper'] } as const;

export interface Table {
  /** In kebab case, and unique in its experiment: it names a chart's file and a LaTeX label. */
  readonly name: string;
  readonly title: string;
  /** The first names the rows. */
  readonly columns: readonly Column[];
  /** Such as `95% interval`. */
  readonly level?: string;
  readonly note?: string;
  /** The CSV file that has the figures in full. */
  readonly file?: string;
  /** The rows from which those below them are measured. */
  readonly baselines?: ReadonlySet<number>;
}

/** Makers of each kind of column, with a cell for each of these rows. */
export function columnsOver<Row>(rows: readonly Row[]) {
  const maker =
    (kind: Column['kind']) =>
    (heading: string, cell: (row: Row, index: number) => Cell, more?: Partial<Column>): Column => ({
      heading,
      kind,
      cells: rows.map(cell),
      ...more,
    });
  return { names: maker('names'), figures: maker('figures'), estimates: maker('estimates'), margins: maker('margins') };
}

export const rowCount = ({ columns }: Table): number => columns[0].cells.length;

export const estimatesOf = ({ cells }: Column): Marked[] => cells.filter((cell) => typeof cell === 'object');

function decimalsOf(column: Column): number {
  const estimates = estimatesOf(column);
  return column.decimals ?? (scaleOf(estimates[0].unit) > 1 ? percentDecimals(estimates) : 2);
}

/** A column as one medium writes it. */
export interface TextColumn {
  readonly heading: string;
  readonly kind: Column['kind'] | 'intervals';
  readonly cells: readonly string[];
}

function cellText(cell: Cell = '-'): string {
  if (typeof cell === 'string') return cell;
  const mark = cell.clear === undefined ? '' : cell.clear ? '*' : ' ';
  return [cell.owner, ...withMargin(cell)].filter(Boolean).join(' ') + mark;
}

/** The first `most` rows of a table, as text. */
export function gridOf({ columns, level = 'interval' }: Table, medium: Medium, most = Infinity): TextColumn[] {
  return columns
    .filter(({ cells, omit }) => !omit?.includes(medium) && cells.some((cell) => cell !== undefined))
    .flatMap((column): TextColumn[] => {
      const { heading, kind } = column;
      const cells = column.cells.slice(0, most);
      if (kind !== 'estimates') return [{ heading, kind, cells: cells.map((cell) => cellText(cell)) }];
      const decimals = decimalsOf(column);
      const write = medium === 'paper' ? rounded : (cell: Marked) => withInterval(cell, decimals);
      const texts = cells.map((cell) => (typeof cell === 'object' ? write(cell) : ['', '']));
      const unit = medium === 'paper' && estimatesOf(column)[0].unit === 'percent' ? ', %' : '';
      return [
        { heading: heading + unit, kind, cells: texts.map(([value]) => value) },
        { heading: level, kind: 'intervals', cells: texts.map(([, interval]) => interval) },
      ];
    });
}

export function rowsOf(grid: readonly TextColumn[]): string[][] {
  return (grid[0]?.cells ?? []).map((_, row) => grid.map(({ cells }) => cells[row]));
}

/** An estimate under its row's name, with its value and its interval as the table has them. */
export interface Reading extends Estimate {
  readonly name: string;
  readonly figure: string;
  readonly interval: string;
}

/** The estimates of the first column whose heading starts so. */
export function readingsOf({ columns }: Table, heading: string): Reading[] {
  const column = columns.find((it) => it.heading.startsWith(heading)) as Column;
  if (estimatesOf(column).length === 0) return [];
  const decimals = decimalsOf(column);
  return column.cells.flatMap((cell, row) => {
    if (typeof cell !== 'object') return [];
    const [figure, interval] = withInterval(cell, decimals);
    return [{ ...cell, name: `${columns[0].cells[row]}`, figure, interval }];
  });
}
