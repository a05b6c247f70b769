import type { TopLevelSpec } from 'vega-lite';
import type { Interval } from '../../../stats/intervals.js';
import { type Axis, along, chartOf, domainOf, given, type Layer } from './frame.js';
import { COLOUR } from './palette.js';
import { layOutRows, MOST_ROWS, type Row, rowGuides, rowLines } from './rows.js';

export interface Estimate extends Interval, Row {
  /** The value as the table has it. */
  readonly figure: string;
}

const EXTREMES = 20;

/** What to add to the note of a chart of so many estimates. */
export function extremesNote(count: number): string {
  return count > MOST_ROWS ? ` Only the highest ${EXTREMES} and the lowest ${EXTREMES} of ${count} are drawn.` : '';
}

function extremes(all: readonly Estimate[]): readonly Estimate[] {
  if (all.length <= MOST_ROWS) return all;
  const sorted = all.toSorted((a, b) => b.value - a.value);
  return [...sorted.slice(0, EXTREMES), ...sorted.slice(-EXTREMES)];
}

/** A dot and its interval for each estimate, with a bar from the reference if there is one. */
export function intervalChart(heading: string, all: readonly Estimate[], axis: Axis): TopLevelSpec {
  const estimates = extremes(all);
  const rows = layOutRows(
    heading,
    estimates,
    estimates.map(({ figure }) => figure),
  );
  const domain = domainOf(
    estimates.flatMap(({ low, high }) => [low, high]),
    axis,
  );
  const from = axis.reference?.value;
  const values = estimates.map(({ value, low, high }, row) => {
    const below = from !== undefined && value < from;
    const [colour, tint] = below ? [COLOUR.vermilion, COLOUR.paleVermilion] : [COLOUR.blue, COLOUR.paleBlue];
    return { value, low, high, from, colour, tint, y: rows.ys[row] };
  });
  const line = (start: string, end: string, colour: string, strokeWidth: number): Layer => ({
    data: { values },
    mark: { type: 'rule', strokeWidth, strokeCap: 'butt' },
    encoding: { x: along(start, axis, domain), x2: { field: end }, y: given('y'), color: given(colour) },
  });
  return chartOf(rows.frame, [
    rowLines(rows),
    ...(from === undefined ? [] : [line('from', 'value', 'tint', 12)]),
    ...rowGuides(rows, axis, domain),
    line('low', 'high', 'colour', 2),
    {
      data: { values },
      mark: { type: 'circle', size: 60, opacity: 1 },
      encoding: { x: along('value', axis, domain), y: given('y'), color: given('colour') },
    },
  ]);
}
