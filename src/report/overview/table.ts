// What an overview holds, for the terminal and the page to show.
import type { Interval } from '../../stats/intervals.js';
import { plusOrMinus } from '../format.js';
import { MEASURES, type MeasureName } from '../measures.js';

export interface Column {
  readonly measure: MeasureName;
  /** Such as `Length`. */
  readonly title: string;
  /** What a sentence calls it. */
  readonly subject?: string;
  /** What is measured, and in whose games. */
  readonly meaning: string;
}

export interface Cell extends Interval {
  /** The figure, and its margin, such as `± 0.8`. */
  readonly text: string;
  readonly margin: string;
  /** For a change: whether it is clear. */
  readonly clear?: boolean;
  /** Whose figure it is, where the column does not say. */
  readonly owner?: string;
}

export interface Row {
  readonly name: string;
  /** What it changes, or what was played. */
  readonly about: string;
  readonly cells: Map<Column, Cell>;
}

/** Rows that are measured from one baseline, whose cells are its own values. */
export interface Group {
  readonly baseline?: Row;
  readonly rows: Row[];
}

export interface OverviewTable {
  readonly title: string;
  readonly note: string;
  /** What a row is. */
  readonly heading: string;
  readonly columns: readonly Column[];
  readonly groups: readonly Group[];
}

export interface Finding {
  readonly topic: string;
  readonly text: string;
}

export interface Overview {
  readonly warnings: readonly string[];
  readonly findings: readonly Finding[];
  readonly tables: readonly OverviewTable[];
  readonly caveats: readonly string[];
}

export function cellOf(measure: MeasureName, interval: Interval, isDifference: boolean): Cell {
  const { rate, value, difference } = MEASURES[measure];
  const { margin, decimals } = plusOrMinus(interval, rate);
  return { ...interval, text: (isDifference ? difference : value)(interval.value, decimals), margin };
}
