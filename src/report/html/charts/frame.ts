// What all charts share. Users' text reaches vega only as the content of a text mark or a title: never as a
// field, a key or an expression, where dots, quotes and names such as `__proto__` would mean something.
import type { TopLevelSpec } from 'vega-lite';
import type { Interval } from '../../../stats/intervals.js';
import { COLOUR } from './palette.js';
import { FONT, FONT_SIZE, widthOf } from './text.js';

export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];
export type Domain = [low: number, high: number];

/** Narrow enough to be read on a phone, and for two to sit side by side on a desk. */
export const WIDTH = 376;

/** The plot's size, and the room around it. Margins are set here, as vega can only guess the width of text. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly padding: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
}

export interface Axis {
  readonly title: string;
  /** Rates are fractions, shown as percentages or as points. */
  readonly unit: 'percent' | 'points' | 'plain';
  /** A value to measure against. */
  readonly reference?: { readonly value: number; readonly label: string };
  /** Values that the axis spans whatever the data. */
  readonly spans?: readonly number[];
}

export function chartOf(frame: Frame, layer: Layer[]): TopLevelSpec {
  const axis = {
    labelFontSize: 12,
    labelColor: COLOUR.muted,
    labelFlush: false,
    labelPadding: 5,
    titleFontSize: FONT_SIZE,
    titleFontWeight: 'normal',
    titleColor: COLOUR.muted,
    titlePadding: 8,
    gridColor: COLOUR.grid,
    domain: false,
    ticks: false,
  } as const;
  return {
    ...frame,
    autosize: 'none',
    background: 'transparent',
    // Its filter of invalid values trips over fields that have no scale, and there are none to filter.
    config: { font: FONT, aria: false, view: { stroke: null }, mark: { invalid: null }, axis },
    layer,
  };
}

/** The values with a little air around them. A percentage stays between 0 and 100. */
export function domainOf(values: readonly (number | Interval)[], { unit, reference, spans = [] }: Axis): Domain {
  const ends = values.flatMap((value) => (typeof value === 'number' ? value : [value.low, value.high]));
  const all = [...ends, ...spans, ...(reference ? [reference.value] : [])];
  const low = all.reduce((a, b) => Math.min(a, b));
  const high = all.reduce((a, b) => Math.max(a, b));
  const air = (high - low) * 0.06 || Math.abs(high) * 0.01 || 0.01;
  const floor = unit === 'percent' || (unit === 'plain' && low >= 0) ? 0 : -Infinity;
  return [Math.max(floor, low - air), Math.min(unit === 'percent' ? 1 : Infinity, high + air)];
}

const LABELS = {
  percent: "format(datum.value * 100, '.6~r') + '%'",
  points: "(datum.value > 0 ? '+' : '') + format(datum.value * 100, '.6~r')",
  plain: "format(datum.value, ',.12~r')",
};

/** A field on a labelled axis. */
export function along(field: string, { title, unit }: Axis, domain: Domain, more: object = {}) {
  const axis = { title, tickCount: 5, labelExpr: LABELS[unit], labelSeparation: 4, ...more };
  return { field, type: 'quantitative', scale: { domain, nice: false, zero: false }, axis } as const;
}

/** The same for an upright axis, whose title lies level above it. */
export function upright(field: string, axis: Axis, domain: Domain, { padding }: Frame) {
  return along(field, axis, domain, {
    titleAngle: 0,
    titleAlign: 'left',
    titleX: -padding.left,
    titleY: 16 - padding.top,
  });
}

/** A field that already holds pixels or a colour. */
export const given = (field: string) => ({ field, type: 'nominal', scale: null }) as const;

export function pixelOf(value: number, [low, high]: Domain, length: number): number {
  return Math.round((10 * length * (value - low)) / (high - low)) / 10;
}

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly colour?: string;
}

/** Text at given pixels of the plot. */
export function labelLayer(labels: readonly Label[], fontSize = FONT_SIZE): Layer {
  return {
    data: { values: labels.map((label) => ({ align: 'left', colour: COLOUR.ink, ...label })) },
    mark: { type: 'text', fontSize, baseline: 'middle', align: { expr: 'datum.align' } },
    encoding: { x: given('x'), y: given('y'), text: { field: 'text' }, color: given('colour') },
  };
}

export type Line = Readonly<Record<'x' | 'y' | 'x2' | 'y2', number>>;

const STROKES = {
  dashed: { color: COLOUR.muted, strokeDash: [4, 3] },
  thin: { color: COLOUR.muted, strokeWidth: 0.6 },
  faint: { color: COLOUR.grid },
};

/** Thin lines between given pixels of the plot. */
export function lineLayer(lines: readonly Line[], stroke: keyof typeof STROKES): Layer {
  return {
    data: { values: [...lines] },
    mark: { type: 'rule', ...STROKES[stroke] },
    encoding: { x: given('x'), y: given('y'), x2: { field: 'x2' }, y2: { field: 'y2' } },
  };
}

/** An axis's reference as a named line, down these stretches of the plot. */
export function referenceLayers(
  frame: Frame,
  { reference }: Axis,
  domain: Domain,
  stretches = [[0, frame.height]],
): Layer[] {
  if (reference === undefined) return [];
  const x = pixelOf(reference.value, domain, frame.width);
  const half = widthOf(reference.label) / 2;
  const middle = Math.min(Math.max(x, half - frame.padding.left), frame.width + frame.padding.right - half);
  const lines = stretches.map(([y, y2]) => ({ x, x2: x, y, y2 }));
  const label: Label = { x: middle, y: -9, text: reference.label, align: 'center', colour: COLOUR.muted };
  return [lineLayer(lines, 'dashed'), labelLayer([label])];
}
