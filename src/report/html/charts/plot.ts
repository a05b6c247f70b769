// Estimates against a second quantity: a swept number, or the time that a choice takes.
import type { TopLevelSpec } from 'vega-lite';
import type { Interval } from '../../../stats/intervals.js';
import {
  type Axis,
  along,
  chartOf,
  type Domain,
  domainOf,
  type Layer,
  labelLayer,
  lineLayer,
  pixelOf,
  upright,
  WIDTH,
} from './frame.js';
import { COLOUR } from './palette.js';
import { placeLabels } from './placing.js';
import { fitted } from './text.js';

export interface Plotted extends Interval {
  readonly at: number;
}

const FRAME = { width: WIDTH - 82, height: 220, padding: { left: 58, right: 24, top: 34, bottom: 46 } };

type Across = ReturnType<typeof along>;

function estimateLayers(points: readonly Plotted[], x: Across, axis: Axis, joined: boolean) {
  const up = domainOf(points, axis);
  const data = { values: points.map(({ at, value, low, high }) => ({ at, value, low, high })) };
  const value = { x, y: upright('value', axis, up, FRAME) };
  const interval = { x, y: upright('low', axis, up, FRAME), y2: { field: 'high' } };
  const level = FRAME.height - pixelOf(axis.reference?.value ?? 0, up, FRAME.height);
  const layers: (Layer | false)[] = [
    joined
      ? { data, mark: { type: 'area', color: COLOUR.paleBlue }, encoding: interval }
      : {
          data,
          mark: { type: 'rule', color: points.length > 8 ? COLOUR.paleBlue : COLOUR.blue, strokeWidth: 2 },
          encoding: interval,
        },
    axis.reference !== undefined && lineLayer([{ x: 0, x2: FRAME.width, y: level, y2: level }], 'dashed'),
    joined && { data, mark: { type: 'line', color: COLOUR.blue, strokeWidth: 1.5 }, encoding: value },
    points.length <= 100 && {
      data,
      mark: { type: 'circle', color: COLOUR.blue, size: points.length > 20 ? 24 : 60, opacity: 1 },
      encoding: value,
    },
  ];
  return { layers: layers.filter((layer) => layer !== false), up };
}

/** A line through the estimates, in a band of their intervals. */
export function curveChart(key: string, points: readonly Plotted[], axis: Axis): TopLevelSpec {
  const swept: Axis = { title: fitted([key], FRAME.width)[0], unit: 'plain' };
  const places = points.map(({ at }) => at);
  const x = along('at', swept, domainOf(places, swept));
  const ticks = places.every(Number.isInteger) ? { tickMinStep: 1 } : {};
  return chartOf(FRAME, estimateLayers(points, { ...x, axis: { ...x.axis, ...ticks } }, axis, true).layers);
}

const TIMES = ['ns', 'µs', 'ms', 's'].flatMap((unit) => [1, 10, 100].map((count) => `${count} ${unit}`));

/** Named estimates against seconds, on a logarithmic scale. */
export function timeChart(points: readonly (Plotted & { name: string })[], axis: Axis): TopLevelSpec {
  // In powers of ten of a nanosecond, which index TIMES.
  const logged = points.map((point) => ({ ...point, at: Math.max(0, Math.log10(point.at * 1e9)) }));
  const places = logged.map(({ at }) => at);
  const across: Domain = [Math.floor(Math.min(...places) - 0.1), Math.ceil(Math.max(...places) + 0.1)];
  const x = along('at', { title: 'Time a choice (logarithmic)', unit: 'plain' }, across);
  const ticks = { values: [...TIMES.keys()], labelExpr: `${JSON.stringify(TIMES)}[datum.value]` };
  const { layers, up } = estimateLayers(logged, { ...x, axis: { ...x.axis, ...ticks } }, axis, false);
  const names = fitted(
    points.map(({ name }) => name),
    160,
  );
  const { labels, leaders } = placeLabels(
    logged.map(({ at, value }, index) => ({
      x: pixelOf(at, across, FRAME.width),
      y: FRAME.height - pixelOf(value, up, FRAME.height),
      text: names[index],
    })),
    FRAME,
  );
  return chartOf(FRAME, [...layers, ...(leaders.length > 0 ? [lineLayer(leaders, 'thin')] : []), labelLayer(labels)]);
}
