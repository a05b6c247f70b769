import type { TopLevelSpec } from 'vega-lite';
import type { Interval } from '../../../stats/intervals.js';
import { type Axis, along, domainOf, given, type Layer, lineLayer } from './frame.js';
import { COLOUR } from './palette.js';
import { MOST_ROWS, type Row, rowChart } from './rows.js';

type Dot = Interval & Row;

const EXTREMES = 20;
const WHISKER = 7;

/** What to add to the note of a chart of so many estimates. */
export function extremesNote(count: number): string {
  return count > MOST_ROWS ? ` Only the highest ${EXTREMES} and the lowest ${EXTREMES} of ${count} are drawn.` : '';
}

function extremes(all: readonly Dot[]): readonly Dot[] {
  if (all.length <= MOST_ROWS) return all;
  const sorted = all.toSorted((a, b) => b.value - a.value);
  return [...sorted.slice(0, EXTREMES), ...sorted.slice(-EXTREMES)];
}

/** A dot for each estimate. Its whiskers are taller than the dot, so that the narrowest interval still shows. */
export function intervalChart(heading: string, all: readonly Dot[], axis: Axis): TopLevelSpec {
  const dots = extremes(all);
  const domain = domainOf(dots, axis);
  const colourOf = (value: number): string =>
    value < (axis.reference?.value ?? value) ? COLOUR.vermilion : COLOUR.blue;
  const at = (field: string) => ({ x: along(field, axis, domain), y: given('y'), color: given('colour') });
  return rowChart(heading, dots, axis, domain, (ys, width) => {
    const values = dots.map(({ value, low, high }, row) => ({ value, low, high, colour: colourOf(value), y: ys[row] }));
    const whisker = { type: 'tick', orient: 'vertical', size: 2 * WHISKER, thickness: 1.5, opacity: 1 } as const;
    const guides = ys.map((y) => ({ x: 0, x2: width, y, y2: y }));
    return [
      lineLayer(guides, 'faint'),
      { data: { values }, mark: { type: 'rule', strokeWidth: 1.5 }, encoding: { ...at('low'), x2: { field: 'high' } } },
      ...['low', 'high'].map((end): Layer => ({ data: { values }, mark: whisker, encoding: at(end) })),
      { data: { values }, mark: { type: 'circle', size: 40, opacity: 1 }, encoding: at('value') },
    ];
  });
}
