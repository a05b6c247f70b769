// The empty board: its squares, with their owners and their signs.
import type { Diagram, Mark, Outline, Shape, Square } from '../../../games/game.js';
import { rectangle } from '../../../games/outline.js';
import { type Content, html, Markup } from '../markup.js';
import { label, letterOf } from './drawing.js';

const WIDEST_WELL = 0.78;

export function shapeOf({ shape, column, row }: Square): Shape {
  return shape ?? { outline: rectangle(column, row, 1, 1), spots: [[column + 0.5, row + 0.5]] };
}

const pointsOf = (outline: Outline): string =>
  outline.map((spot) => spot.map((length) => Number(length.toFixed(3))).join()).join(' ');

const STAR = pointsOf(
  Array.from({ length: 10 }, (_, corner) => {
    const [radius, angle] = [corner % 2 === 0 ? 0.42 : 0.18, (corner * Math.PI) / 5];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }),
);

/** Each within a square around the origin. */
export const SIGNS: Record<Mark['sign'], Markup> = {
  star: html`<polygon points="${STAR}"/>`,
  globe: html`<g class="lines"><circle r="0.38"/><ellipse rx="0.17" ry="0.38"/><path d="M-0.38 0H0.38M-0.32 -0.2H0.32M-0.32 0.2H0.32"/></g>`,
  rosette: html`${[0, 45, 90, 135].map((angle) => html`<ellipse rx="0.44" ry="0.09" transform="rotate(${angle})"/>`)}`,
};

/** The game's own mark, or else an arrow where a route starts. */
function signOf(square: Square, colour: number | undefined, { squares }: Diagram): Content {
  const { kind, mark, steps } = square;
  if (mark !== undefined) return html`<title>${mark.meaning}</title>${SIGNS[mark.sign]}`;
  if (kind !== 'start' || colour === undefined || square.shape?.caption) return false;
  const next = squares.find((other) => other.steps[colour] === Number(steps[colour]) + 1) ?? square;
  const degrees = (Math.atan2(next.row - square.row, next.column - square.column) * 180) / Math.PI;
  return html`<polygon points="-0.18,-0.24 0.26,0 -0.18,0.24" transform="rotate(${degrees})"/>`;
}

/** A store that sets its pieces apart has a well for each. */
function wellsOf({ spots }: Shape): Content {
  const [[x, y], ...others] = spots;
  const radius = Math.min(WIDEST_WELL, ...others.map((spot) => 0.47 * Math.hypot(spot[0] - x, spot[1] - y)));
  return (
    others.length > 0 &&
    spots.map(([cx, cy]) => html`<circle class="well" cx="${cx}" cy="${cy}" r="${radius.toFixed(2)}"/>`)
  );
}

/** Its colour is not all that says whose a square is: it has the letter too, in its first corner. */
function ownerOf({ outline }: Shape, letter: string): Markup {
  const [x, y] = outline.reduce((a, b) => (b[0] + b[1] < a[0] + a[1] ? b : a));
  const [width, height] = [0, 1].map((axis) => Math.max(...outline.map((spot) => spot[axis])) - [x, y][axis]);
  const inset = Math.min(width, height) > 2 ? 0.42 : 0.17;
  return new Markup(label([x + inset, y + inset], letter, inset / 10, 'owner'));
}

function squareMarkup(square: Square, diagram: Diagram, players: number): Markup {
  const { kind, column, colour = square.owner } = square;
  const shape = shapeOf(square);
  const { outline, spots, caption } = shape;
  // Neighbouring points alternate, as on a real board.
  const shade = caption && (kind === 'store' ? ' tray' : column % 2 === 0 ? ' dark' : ' light');
  const sign = signOf(square, colour, diagram);
  const lettered = colour !== undefined && outline.length === 4;
  return html`<polygon class="square ${kind}${colour !== undefined && ` owned seat-${colour}`}${shade}" points="${pointsOf(outline)}"/>${[
    caption ? new Markup(label(caption, square.label ?? '', 0.031, 'caption')) : kind === 'store' && wellsOf(shape),
    sign && html`<g class="sign" transform="translate(${spots[0].join()})">${sign}</g>`,
    lettered && ownerOf(shape, letterOf(colour, players)),
  ]}\n`;
}

export function squaresMarkup(diagram: Diagram, players: number): Markup {
  const { size, edge = rectangle(0, 0, ...size), scenery, squares } = diagram;
  return html`<polygon class="rim" points="${pointsOf(edge)}"/>
    ${scenery.map((outline) => html`<polygon class="scenery" points="${pointsOf(outline)}"/>`)}
    ${squares.map((square) => squareMarkup(square, diagram, players))}`;
}
