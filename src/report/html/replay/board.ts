// Any game's empty board, drawn from its diagram.
import type { Diagram, Outline, Shape, Square } from '../../../games/game.js';
import { rectangle } from '../../../games/outline.js';
import { type Content, html, type Markup } from '../markup.js';

export function shapeOf({ shape, column, row }: Square): Shape {
  return shape ?? { outline: rectangle(column, row, 1, 1), spots: [[column + 0.5, row + 0.5]] };
}

const pointsOf = (outline: Outline): string =>
  outline.map((spot) => spot.map((length) => Number(length.toFixed(3))).join()).join(' ');

const STAR = pointsOf(
  Array.from({ length: 10 }, (_, corner) => {
    const [radius, angle] = [corner % 2 === 0 ? 0.36 : 0.15, (corner * Math.PI) / 5];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }),
);

/** A star where nothing is captured, an arrow where a route starts, and wells in a store that sets its pieces apart. */
function ornament(square: Square, { squares }: Diagram): Content {
  const { kind, owner, steps } = square;
  const { spots, caption } = shapeOf(square);
  const [[x, y]] = spots;
  if (caption !== undefined)
    return html`<text class="caption" y="5" transform="translate(${caption.join()}) scale(0.031)">${square.label}</text>`;
  if (kind === 'safe') return html`<polygon class="sign" points="${STAR}" transform="translate(${x} ${y})"/>`;
  if (kind === 'store' && spots.length > 1)
    return spots.map(([cx, cy]) => html`<circle class="well" cx="${cx}" cy="${cy}" r="0.78"/>`);
  if (kind !== 'start' || owner === undefined) return false;
  const next = squares.find((other) => other.steps[owner] === Number(steps[owner]) + 1) ?? square;
  const degrees = (Math.atan2(next.row - square.row, next.column - square.column) * 180) / Math.PI;
  return html`<polygon class="sign" points="-0.18,-0.24 0.26,0 -0.18,0.24" transform="translate(${x} ${y}) rotate(${degrees})"/>`;
}

export function boardMarkup(diagram: Diagram): Markup {
  const [width, height] = diagram.size;
  const squares = diagram.squares.map((square) => {
    const { kind, owner, shape, column } = square;
    // Neighbouring points alternate, as on a real board.
    const shade = shape?.caption !== undefined && (kind === 'store' ? ' tray' : column % 2 === 0 ? ' dark' : ' light');
    const seat = owner !== undefined && ` owned seat-${owner}`;
    return html`<polygon class="square ${kind}${seat}${shade}" points="${pointsOf(shapeOf(square).outline)}"/>${ornament(square, diagram)}\n`;
  });
  return html`<svg id="board" viewBox="-0.2 -0.2 ${width + 0.4} ${height + 0.4}" role="img" aria-label="The board">
    <defs><marker id="head" viewBox="0 0 4 4" refX="2.6" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0L4 2L0 4Z"/></marker></defs>
    <rect class="rim" x="-0.2" y="-0.2" width="${width + 0.4}" height="${height + 0.4}" rx="0.3"/>
    ${diagram.scenery.map((outline) => html`<polygon class="scenery" points="${pointsOf(outline)}"/>`)}
    ${squares}<g id="pieces"></g></svg>`;
}
