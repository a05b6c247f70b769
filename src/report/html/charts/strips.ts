import type { TopLevelSpec } from 'vega-lite';
import { type Axis, along, chartOf, domainOf, given, labelLayer, pixelOf, referenceLayers } from './frame.js';
import { COLOUR } from './palette.js';
import { layOutRows } from './rows.js';

/** More matchups than these get a tick each in a chart, not a row. */
export const MOST_MATCHUPS = 15;

export interface Strip {
  readonly name: string;
  readonly values: readonly number[];
}

/** A tick for each value, where there are too many for a row each. */
export function stripChart(heading: string, strips: readonly Strip[], axis: Axis): TopLevelSpec {
  const { frame, ys, labels, clear } = layOutRows(heading, strips, []);
  const all = strips.flatMap(({ values }) => values);
  const domain = domainOf(all, axis);
  // One tick a pixel keeps the file small however many values there are.
  const ticks = strips.flatMap(({ values }, row) => {
    const byPixel = new Map(values.map((value) => [Math.round(pixelOf(value, domain, frame.width)), value]));
    return [...byPixel.values()].map((value) => ({ value, y: ys[row] - 6, y2: ys[row] + 6 }));
  });
  return chartOf(frame, [
    {
      data: { values: ticks },
      mark: { type: 'rule', color: COLOUR.blue, strokeWidth: 1.5, opacity: 0.7 },
      encoding: { x: along('value', axis, domain), y: given('y'), y2: { field: 'y2' } },
    },
    ...referenceLayers(frame, axis, domain, clear),
    labelLayer(labels),
  ]);
}
