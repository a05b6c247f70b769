import type { Diagram, Shape, Spot, Square } from '../game.js';
import { rectangle } from '../outline.js';
import { stepOf, Track } from './rules.js';

const HEIGHT = 12.4;
/** The strip along each edge of the picture that holds the labels. */
const RIM = 0.7;
const POINT = 5;

/** A pile of discs that grows from the top or the bottom edge, on a point or in a tray. */
function pile(x: number, top: boolean, pointed: boolean): Shape {
  const at = (dx: number, depth: number): Spot => [x + dx, top ? RIM + depth : HEIGHT - RIM - depth];
  return {
    outline: pointed
      ? [at(-0.5, 0), at(0.5, 0), at(0, POINT)]
      : [at(-0.6, 0), at(0.6, 0), at(0.6, POINT), at(-0.6, POINT)],
    spots: [0, 1, 2, 3, 4].map((disc) => at(0, 0.55 + 0.9 * disc)),
    caption: at(0, -RIM / 2),
  };
}

/** Two rows of twelve sites, with a gap for the bar, and each player's borne-off discs where its track ends. */
export function diagram(): Diagram {
  const sites = Array.from({ length: Track.Sites }, (_, site): Square => {
    const inStartQuadrant = site % 12 >= 6;
    const column = 2 + (site % 12) + Number(inStartQuadrant);
    return {
      column,
      shape: pile(column + 0.4, site >= 12, true),
      row: site < 12 ? 2 : 0,
      kind: inStartQuadrant ? 'start' : 'track',
      ...(inStartQuadrant && { owner: site < 12 ? 0 : 1 }),
      label: `${site}`,
      steps: [stepOf(0, site), stepOf(1, site)],
    };
  });
  const trays: Square[] = [
    {
      column: 0,
      row: 0,
      kind: 'store',
      owner: 0,
      label: 'off',
      steps: [Track.Off, null],
      shape: pile(0.8, true, false),
    },
    {
      column: 0,
      row: 2,
      kind: 'store',
      owner: 1,
      label: 'off',
      steps: [null, Track.Off],
      shape: pile(0.8, false, false),
    },
  ];
  const halves = [1.9, 8.9].map((x) => rectangle(x, RIM, 6, HEIGHT - 2 * RIM));
  return { columns: 15, rows: 3, squares: [...sites, ...trays], size: [15.2, HEIGHT], scenery: halves };
}
