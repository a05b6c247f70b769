import type { TopLevelSpec } from 'vega-lite';
import { type Axis, along, chartOf, domainOf, given, pixelOf } from './frame.js';
import { COLOUR } from './palette.js';
import { layOutRows, rowGuides } from './rows.js';

export interface Strip {
  readonly name: string;
  readonly values: readonly number[];
}

/** A tick for each value, where there are too many for a row each. */
export function stripChart(heading: string, strips: readonly Strip[], axis: Axis): TopLevelSpec {
  const rows = layOutRows(heading, strips, []);
  const domain = domainOf(
    strips.flatMap(({ values }) => values),
    axis,
  );
  // One tick a pixel keeps the file small however many values there are.
  const ticks = strips.flatMap(({ values }, row) => {
    const byPixel = new Map(values.map((value) => [Math.round(pixelOf(value, domain, rows.frame.width)), value]));
    return [...byPixel.values()].map((value) => ({ value, y: rows.ys[row] - 6, y2: rows.ys[row] + 6 }));
  });
  return chartOf(rows.frame, [
    {
      data: { values: ticks },
      mark: { type: 'rule', color: COLOUR.blue, strokeWidth: 1.5, opacity: 0.7 },
      encoding: { x: along('value', axis, domain), y: given('y'), y2: { field: 'y2' } },
    },
    ...rowGuides(rows, axis, domain),
  ]);
}
