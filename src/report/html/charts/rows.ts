// The layout of a chart that has a named row for each thing.
import type { TopLevelSpec } from 'vega-lite';
import { printable } from '../../../base/text.js';
import {
  type Axis,
  chartOf,
  type Domain,
  type Label,
  type Layer,
  labelLayer,
  referenceLayers,
  WIDTH,
} from './frame.js';
import { COLOUR } from './palette.js';
import { fitted, widest } from './text.js';

/** The most rows that one chart shows. */
export const MOST_ROWS = 60;
const MOST_BESIDE = 155;
const GROUP_HEIGHT = 24;

export interface Row {
  readonly name: string;
  /** A heading that it shares with its neighbours. */
  readonly group?: string;
  /** Its value as the table has it. */
  readonly figure?: string;
}

/** The marks of a chart, from the middle of each row and the plot's width. */
type Marks = (ys: readonly number[], width: number) => Layer[];

export function fitBeside(rows: readonly Row[]): boolean {
  return widest(rows.map(({ name }) => printable(name))) <= MOST_BESIDE;
}

/** Names go to the left of their rows, or above them if long. Figures go to the right. */
export function rowChart(
  heading: string,
  rows: readonly Row[],
  axis: Axis,
  domain: Domain,
  marks: Marks,
  below = 46,
): TopLevelSpec {
  const figures = rows.flatMap(({ figure }) => figure ?? []);
  const fit = (texts: readonly string[]): string[] => fitted(texts, WIDTH - 8);
  const names = fit(rows.map(({ name }) => name));
  const groups = fit(rows.map(({ group }) => group ?? ''));
  const above = !fitBeside(rows);
  const beside = rows.length > 12 ? 20 : rows.length > 4 ? 28 : 40;
  const pitch = above ? (rows.length > 12 ? 38 : 44) : beside;
  const indent = groups.some(Boolean) ? 10 : 0;
  const left = above ? 16 : Math.max(16, indent + widest(names) + 16);
  const right = figures.length > 0 ? widest(figures) + 14 : 20;
  const width = WIDTH - left - right;
  const labels: Label[] = [{ x: -left, y: -26, text: fit([heading])[0], colour: COLOUR.muted }];
  let height = 0;
  const ys = rows.map(({ group }, row) => {
    if (group && group !== rows[row - 1]?.group) {
      labels.push({ x: -left, y: height + 15, text: groups[row], colour: COLOUR.blue });
      height += GROUP_HEIGHT;
    }
    const y = height + (above ? 26 : pitch / 2);
    height += pitch;
    labels.push({ x: indent - left, y: above ? y - 15 : y, text: names[row] });
    if (row < figures.length) labels.push({ x: width + right - 1, y, text: figures[row], align: 'right' });
    return y;
  });
  // Where a line down the plot crosses no name.
  const clear = above || indent > 0 ? ys.map((y) => [y - 8, y + 10]) : [[0, height]];
  const frame = { width, height: height + 2, padding: { left, right, top: 36, bottom: below } };
  return chartOf(frame, [...referenceLayers(frame, axis, domain, clear), ...marks(ys, width), labelLayer(labels)]);
}
