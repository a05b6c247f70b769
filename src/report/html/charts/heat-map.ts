import type { TopLevelSpec } from 'vega-lite';
import { chartOf, given, type Label, labelLayer, WIDTH } from './frame.js';
import { COLOUR } from './palette.js';
import { fitted, widest } from './text.js';

export interface HeatCell {
  readonly row: number;
  readonly column: number;
  readonly figure: string;
  /** The row's lead over the column, or null if the run cannot tell them apart. */
  readonly lead: number | null;
}

/** More entrants than these need the page's whole width. */
export const MOST_NARROW = 6;

/** From a slight lead to the largest. They are the same on a dark page, and so is the text on them. */
const AHEAD = ['#cfe5f2', '#9ccae4', '#5ea9d3', '#006aa6'];
const BEHIND = ['#fae0c8', '#f3bc8d', '#e8914d', '#b34e00'];

function coloursOf(lead: number | null, largest: number): { fill: string; colour: string } {
  if (lead === null) return { fill: COLOUR.grid, colour: COLOUR.muted };
  const shade = Math.min(3, Math.floor((4 * Math.abs(lead)) / largest));
  return { fill: (lead > 0 ? AHEAD : BEHIND)[shade], colour: shade === 3 ? '#ffffff' : '#111111' };
}

/** `names` start with their numbers, by which the columns go. */
export function heatMap(names: readonly string[], cells: readonly HeatCell[]): TopLevelSpec {
  const count = names.length;
  const total = count > MOST_NARROW ? 2 * WIDTH + 140 : WIDTH;
  const least = count > 12 ? 28 : 44;
  const shown = fitted(names, Math.min(340, total - least * count - 16));
  const left = Math.max(70, widest(shown) + 14);
  const across = Math.min(80, Math.floor((total - left - 2) / count));
  const down = count > 12 ? 26 : 36;
  const largest = cells.reduce((most, { lead }) => Math.max(most, Math.abs(lead ?? 0)), 0);
  const boxes = cells.map(({ row, column, figure, lead }) => ({
    x: column * across + 1,
    x2: (column + 1) * across - 1,
    y: row * down + 1,
    y2: (row + 1) * down - 1,
    text: figure,
    ...coloursOf(lead, largest),
  }));
  const labels: Label[] = [
    { x: -left, y: -12, text: 'Strategy', colour: COLOUR.muted },
    { x: (count * across) / 2, y: -32, text: 'Opponent, by number', align: 'center', colour: COLOUR.muted },
    ...shown.flatMap((text, index): Label[] => [
      { x: -left, y: (index + 0.5) * down, text },
      { x: (index + 0.5) * across, y: -12, text: `${index + 1}`, align: 'center' },
    ]),
    ...boxes.map((box): Label => ({ ...box, x: (box.x + box.x2) / 2, y: (box.y + box.y2) / 2, align: 'center' })),
  ];
  return chartOf({ width: count * across, height: count * down, padding: { left, right: 2, top: 42, bottom: 4 } }, [
    {
      data: { values: boxes },
      mark: { type: 'rect', cornerRadius: 3 },
      encoding: { x: given('x'), x2: { field: 'x2' }, y: given('y'), y2: { field: 'y2' }, fill: given('fill') },
    },
    labelLayer(labels),
  ]);
}
