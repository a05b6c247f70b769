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

function estimateLayers(points: readonly Plotted[], x: ReturnType<typeof along>, axis: Axis, joined: boolean) {
  const up = domainOf(points, axis);
  const data = { values: points.map(({ at, value, low, high }) => ({ at, value, low, high })) };
  const value = { x, y: upright('value', axis, up, FRAME) };
  const interval = { x, y: upright('low', axis, up, FRAME), y2: { field: 'high' } };
  const level = FRAME.height - pixelOf(axis.reference?.value ?? 0, up, FRAME.height);
  const rule = { type: 'rule', color: points.length > 8 ? COLOUR.paleBlue : COLOUR.blue, strokeWidth: 2 } as const;
  const dot = { type: 'circle', color: COLOUR.blue, size: points.length > 20 ? 24 : 60, opacity: 1 } as const;
  const layers: (Layer | false)[] = [
    { data, mark: joined ? { type: 'area', color: COLOUR.paleBlue } : rule, encoding: interval },
    axis.reference !== undefined && lineLayer([{ x: 0, x2: FRAME.width, y: level, y2: level }], 'dashed'),
    joined && { data, mark: { type: 'line', color: COLOUR.blue, strokeWidth: 1.5 }, encoding: value },
    points.length <= 100 && { data, mark: dot, encoding: value },
  ];
  return { layers: layers.filter((layer) => layer !== false), up };
}

/** A line through the estimates, in a band of their intervals. */
export function curveChart(key: string, points: readonly Plotted[], axis: Axis): TopLevelSpec {
  const swept: Axis = { title: fitted([key], FRAME.width)[0], unit: 'plain' };
  const places = points.map(({ at }) => at);
  const x = along('at', swept, domainOf(places, swept), places.every(Number.isInteger) ? { tickMinStep: 1 } : {});
  return chartOf(FRAME, estimateLayers(points, x, axis, true).layers);
}

const TIMES = ['ns', 'µs', 'ms', 's'].flatMap((unit) => [1, 10, 100].map((count) => `${count} ${unit}`));

/** Named estimates against seconds, on a logarithmic scale. */
export function timeChart(points: readonly (Plotted & { name: string })[], axis: Axis): TopLevelSpec {
  // In powers of ten of a nanosecond, which index TIMES.
  const logged = points.map((point) => ({ ...point, at: Math.max(0, Math.log10(point.at * 1e9)) }));
  const places = logged.map(({ at }) => at);
  const across: Domain = [Math.floor(Math.min(...places) - 0.1), Math.ceil(Math.max(...places) + 0.1)];
  const ticks = { values: [...TIMES.keys()], labelExpr: `${JSON.stringify(TIMES)}[datum.value]` };
  const x = along('at', { title: 'Time a choice (logarithmic)', unit: 'plain' }, across, ticks);
  const { layers, up } = estimateLayers(logged, x, axis, false);
  const names = points.map(({ name }) => name);
  const spots = fitted(names, 160).map((text, index) => ({
    x: pixelOf(places[index], across, FRAME.width),
    y: FRAME.height - pixelOf(points[index].value, up, FRAME.height),
    text,
  }));
  const { labels, leaders } = placeLabels(spots, FRAME);
  return chartOf(FRAME, [...layers, ...(leaders.length > 0 ? [lineLayer(leaders, 'thin')] : []), labelLayer(labels)]);
}
