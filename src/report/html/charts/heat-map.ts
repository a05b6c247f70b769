import type { TopLevelSpec } from 'vega-lite';
import { chartOf, given, type Label, labelLayer, WIDTH } from './frame.js';
import { COLOUR } from './palette.js';
import { FONT_SIZE, fitted, widest, widthOf, wrapped } from './text.js';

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

const WIDEST = 940;
const LINE = 14;

/** Each name's lines. One that would need more than `most` is cut short instead. */
function onRows(names: readonly string[], room: number, most: number): string[][] {
  return fitted(names, room).map((short, at) => {
    const [number] = names[at].split(' ');
    const [first, ...rest] = wrapped(names[at].slice(number.length + 1), room - widthOf(`${number} `), FONT_SIZE);
    return rest.length < most ? [`${number} ${first}`, ...rest] : [short];
  });
}

/** `names` start with their numbers, by which the columns go. */
export function heatMap(names: readonly string[], cells: readonly HeatCell[]): TopLevelSpec {
  const count = names.length;
  const least = count > 24 ? 20 : count > 12 ? 28 : 42;
  const total = count > MOST_NARROW ? Math.max(WIDEST, least * count + 180) : WIDTH;
  const down = count > 24 ? 20 : count > 12 ? 26 : 36;
  const shown = onRows(names, Math.min(340, total - least * count - 16), down > 2 * LINE ? 2 : 1);
  const left = Math.max(70, widest(shown.flat()) + 14);
  const across = Math.min(80, Math.floor((total - left - 2) / count));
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
    ...shown.flatMap((lines, index): Label[] => [
      ...lines.map((text, at) => ({
        x: 14 * at - left,
        y: (index + 0.5) * down + (at - (lines.length - 1) / 2) * LINE,
        text,
      })),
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
    labelLayer(labels, count > 24 ? 12 : FONT_SIZE),
  ]);
}
