import type { TopLevelSpec } from 'vega-lite';
import type { Interval } from '../../../stats/intervals.js';
import {
  type Axis,
  along,
  chartOf,
  domainOf,
  given,
  type Layer,
  labelLayer,
  lineLayer,
  referenceLayers,
} from './frame.js';
import { COLOUR } from './palette.js';
import { layOutRows, MOST_ROWS, type Row } from './rows.js';

interface Dot extends Interval, Row {
  /** The value as the table has it. */
  readonly figure: string;
}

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
  const estimates = extremes(all);
  const figures = estimates.map(({ figure }) => figure);
  const { frame, ys, labels, clear } = layOutRows(heading, estimates, figures);
  const domain = domainOf(estimates, axis);
  const from = axis.reference?.value;
  const values = estimates.map(({ value, low, high }, row) => {
    const colour = from !== undefined && value < from ? COLOUR.vermilion : COLOUR.blue;
    const y = ys[row];
    return { value, low, high, colour, y, top: y - WHISKER, bottom: y + WHISKER };
  });
  const rule = { data: { values }, mark: { type: 'rule', strokeWidth: 1.5, strokeCap: 'butt' } } as const;
  const at = (field: string) => ({ x: along(field, axis, domain), color: given('colour') });
  const whisker = (end: string): Layer => ({
    ...rule,
    encoding: { ...at(end), y: given('top'), y2: { field: 'bottom' } },
  });
  const guides = ys.map((y) => ({ x: 0, x2: frame.width, y, y2: y }));
  return chartOf(frame, [
    lineLayer(guides, 'faint'),
    ...referenceLayers(frame, axis, domain, clear),
    labelLayer(labels),
    { ...rule, encoding: { ...at('low'), x2: { field: 'high' }, y: given('y') } },
    whisker('low'),
    whisker('high'),
    { data: { values }, mark: { type: 'circle', size: 40, opacity: 1 }, encoding: { ...at('value'), y: given('y') } },
  ]);
}
