import type { TopLevelSpec } from 'vega-lite';
import { along, chartOf, given, labelLayer } from './frame.js';
import { COLOUR, PARTS } from './palette.js';
import { layOutRows } from './rows.js';
import type { Strip } from './strips.js';

/** A bar for each row, split into `parts`, whose shares are the row's values. */
export function stackChart(
  heading: string,
  parts: readonly string[],
  stacks: readonly Strip[],
  title: string,
): TopLevelSpec {
  const { frame, labels, ys } = layOutRows(heading, stacks, []);
  const pieces = stacks.flatMap(({ values }, row) => {
    let end = 0;
    return values.map((share, part) => {
      end += share;
      return { start: end - share, end, part: parts[part], y: ys[row] - 7, y2: ys[row] + 7 };
    });
  });
  const legend = {
    title: null,
    orient: 'none',
    direction: 'horizontal',
    legendX: -frame.padding.left + 2,
    legendY: frame.height + 52,
    columns: 3,
    labelFontSize: 13,
    labelColor: COLOUR.ink,
    symbolType: 'square',
    symbolStrokeWidth: 0,
  } as const;
  return chartOf({ ...frame, padding: { ...frame.padding, bottom: 54 + 18 * Math.ceil(parts.length / 3) } }, [
    {
      data: { values: pieces },
      mark: 'rect',
      encoding: {
        x: along('start', { title, unit: 'percent' }, [0, 1]),
        x2: { field: 'end' },
        y: given('y'),
        y2: { field: 'y2' },
        fill: { field: 'part', type: 'nominal', scale: { domain: [...parts], range: PARTS }, legend },
      },
    },
    labelLayer(labels),
  ]);
}
