// Charts with several values in each row.
import type { TopLevelSpec } from 'vega-lite';
import { sumOf } from '../../../stats/sample.js';
import { type Axis, along, domainOf, given, type Layer, pixelOf } from './frame.js';
import { COLOUR, PARTS } from './palette.js';
import { rowChart } from './rows.js';
import { FONT_SIZE } from './text.js';

/** More matchups than these get a tick each in a chart, not a row. */
export const MOST_MATCHUPS = 15;

export interface Strip {
  readonly name: string;
  readonly values: readonly number[];
}

/** A tick for each value, where there are too many for a row each. */
export function stripChart(heading: string, strips: readonly Strip[], axis: Axis): TopLevelSpec {
  const all = strips.flatMap(({ values }) => values);
  const domain = domainOf(all, axis);
  const mark = { type: 'tick', orient: 'vertical', color: COLOUR.blue, size: 12, thickness: 1.5 } as const;
  return rowChart(heading, strips, axis, domain, (ys, width) => {
    // One tick a pixel keeps the file small however many values there are.
    const values = strips.flatMap((strip, row) => [
      ...new Map(
        strip.values.map((value) => [Math.round(pixelOf(value, domain, width)), { value, y: ys[row] }]),
      ).values(),
    ]);
    return [{ data: { values }, mark, encoding: { x: along('value', axis, domain), y: given('y') } }];
  });
}

const LEGEND = {
  title: null,
  orient: 'bottom',
  columns: 1,
  labelLimit: 0,
  labelFontSize: FONT_SIZE,
  labelColor: COLOUR.ink,
} as const;

/** A bar for each row, split into `parts`, whose shares are the row's values. */
export function stackChart(heading: string, parts: string[], stacks: readonly Strip[], title: string): TopLevelSpec {
  const axis: Axis = { title, unit: 'percent' };
  const fill = { field: 'part', type: 'nominal', scale: { domain: parts, range: PARTS }, legend: LEGEND } as const;
  const encoding = { x: along('start', axis, [0, 1]), x2: { field: 'end' }, y: given('y'), y2: { field: 'y2' }, fill };
  const marks = (ys: readonly number[]): Layer[] => {
    const values = stacks.flatMap((stack, row) =>
      stack.values.map((share, part) => {
        const start = sumOf(stack.values.slice(0, part), Number);
        return { start, end: Math.min(1, start + share), part: parts[part], y: ys[row] - 7, y2: ys[row] + 7 };
      }),
    );
    return [{ data: { values }, mark: 'rect', encoding }];
  };
  return rowChart(heading, stacks, axis, [0, 1], marks, 64 + 16 * parts.length);
}
