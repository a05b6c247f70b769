// The layout of a chart that has a named row for each thing.
import {
  type Axis,
  type Domain,
  type Frame,
  type Label,
  type Layer,
  labelLayer,
  lineLayer,
  pixelOf,
  WIDTH,
} from './frame.js';
import { COLOUR } from './palette.js';
import { fitted, widest, widthOf } from './text.js';

/** The most rows that one chart shows. */
export const MOST_ROWS = 60;
const MOST_BESIDE = 165;

export interface Rows {
  readonly frame: Frame;
  /** The middle of a row's marks. */
  y(row: number): number;
  readonly labels: readonly Label[];
  /** The stretches, from top to bottom, where a line down the plot crosses no name. */
  readonly clear: readonly (readonly [number, number])[];
}

/** Names go to the left of their rows, or above them if long. `figures` go to the right. */
export function layOutRows(heading: string, names: readonly string[], figures: readonly string[]): Rows {
  const shown = fitted(names, WIDTH - 8);
  const above = widest(shown) > MOST_BESIDE;
  const beside = names.length > 12 ? 20 : names.length > 4 ? 28 : 40;
  const pitch = above ? (names.length > 12 ? 38 : 44) : beside;
  const left = above ? 16 : Math.max(16, widest(shown) + 12);
  const right = figures.length > 0 ? widest(figures) + 14 : 20;
  const width = WIDTH - left - right;
  const y = (row: number): number => pitch * row + (above ? 26 : pitch / 2);
  const labels: Label[] = [
    { x: -left, y: -26, text: fitted([heading], WIDTH)[0], colour: COLOUR.muted },
    ...shown.map((text, row) => ({ x: -left, y: y(row) - (above ? 15 : 0), text })),
    ...figures.map((text, row): Label => ({ x: width + right - 1, y: y(row), text, align: 'right' })),
  ];
  const height = pitch * names.length + 2;
  const clear = above ? names.map((_, row) => [y(row) - 8, y(row) + 12] as const) : [[0, height] as const];
  return { frame: { width, height, padding: { left, right, top: 36, bottom: 46 } }, y, labels, clear };
}

/** The rows' text, and the axis's reference as a named line. */
export function rowGuides({ frame, labels, clear }: Rows, { reference }: Axis, domain: Domain): Layer[] {
  if (reference === undefined) return [labelLayer(labels)];
  const x = pixelOf(reference.value, domain, frame.width);
  const text = reference.label;
  const half = widthOf(text) / 2;
  const middle = Math.min(Math.max(x, half - frame.padding.left), frame.width + frame.padding.right - half);
  return [
    lineLayer(
      clear.map(([y, y2]) => ({ x, x2: x, y, y2 })),
      true,
    ),
    labelLayer([...labels, { x: middle, y: -9, text, align: 'center', colour: COLOUR.muted }]),
  ];
}
