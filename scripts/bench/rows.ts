import { grouped } from '#internal/base/text.js';

/** One measurement, by itself or against another that was made beside it. */
export interface Row {
  readonly work: string;
  readonly own: number;
  readonly other?: number;
  readonly unit: string;
  readonly target: string;
}

export function against(work: string, own: number, other: number, unit: string, target: string): Row {
  return { work, own, other, unit, target };
}

export function alone(work: string, own: number, unit: string, target: string): Row {
  return { work, own, unit, target };
}

const figureOf = ({ own, other = 1 }: Row): number => own / other;

function written(row: Row): string {
  const figure = figureOf(row);
  if (row.other === undefined) return grouped(figure);
  return figure < 0.1 ? `1/${grouped(1 / figure)}` : figure.toFixed(2);
}

export const HEADING = '| work | measured | result | range | target |\n| --- | --- | --- | --- | --- |';

/** A line of the table for one piece of work: its median round, and the range of them all. */
export function lineOf(rounds: readonly Row[]): string {
  const sorted = rounds.toSorted((a, b) => figureOf(a) - figureOf(b));
  const median = sorted[(sorted.length - 1) >> 1];
  const { work, own, other, unit, target } = median;
  const measured = other === undefined ? unit : `${grouped(own)} against ${grouped(other)} ${unit}`;
  const range = sorted.length > 1 ? `${written(sorted[0])} to ${written(sorted[sorted.length - 1])}` : '';
  return `| ${[work, measured, written(median), range, target].join(' | ')} |`;
}
