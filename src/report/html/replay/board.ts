// Any game's board, drawn from its diagram.
import type { Board, Diagram, Outline, Setup, Shape, Square } from '../../../games/game.js';
import { rectangle } from '../../../games/outline.js';
import { pathOf, pilesOn } from '../../../games/piles.js';
import { createBoard, gameOf } from '../../../games/registry.js';
import { type Content, html, Markup } from '../markup.js';
import type { Arrow, Choice, Layout, Pile } from './data.js';
import { piecesSvg } from './drawing.js';

function shapeOf({ shape, column, row }: Square): Shape {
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
function decoration(square: Square, { squares }: Diagram): Content {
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

/** `pieces` is what stands on it. It needs board.css. */
export function boardMarkup(diagram: Diagram, pieces: Content): Markup {
  const [width, height] = diagram.size;
  const squares = diagram.squares.map((square) => {
    const { kind, owner, shape, column } = square;
    // Neighbouring points alternate, as on a real board.
    const shade = shape?.caption !== undefined && (kind === 'store' ? ' tray' : column % 2 === 0 ? ' dark' : ' light');
    const seat = owner !== undefined && ` owned seat-${owner}`;
    return html`<polygon class="square ${kind}${seat}${shade}" points="${pointsOf(shapeOf(square).outline)}"/>${decoration(square, diagram)}\n`;
  });
  return html`<svg class="board" viewBox="-0.2 -0.2 ${width + 0.4} ${height + 0.4}" role="img" aria-label="The board">
    <rect class="rim" x="-0.2" y="-0.2" width="${width + 0.4}" height="${height + 0.4}" rx="0.3"/>
    ${diagram.scenery.map((outline) => html`<polygon class="scenery" points="${pointsOf(outline)}"/>`)}
    ${squares}<g class="pieces">${pieces}</g></svg>`;
}

export function layoutOf({ players }: Setup, { squares }: Diagram): Layout {
  // With partners a seat has two routes, and so no one numbering.
  const numbered = ({ kind, label, steps }: Square): boolean =>
    kind !== 'store' && label === undefined && steps.length === players;
  return {
    spots: squares.map((square) => shapeOf(square).spots),
    steps: squares.map((square) => (numbered(square) ? square.steps : [])),
  };
}

export function pilesOf(board: Board, { squares }: Diagram): Pile[] {
  return squares.flatMap((square, index) => pilesOn(board, square).map((pile) => [index, ...pile] as const));
}

export function arrowsOf(faced: Board, moves: readonly number[], diagram: Diagram): Arrow[] {
  const board = faced.clone();
  return moves.flatMap((move) => {
    const arrows: Arrow[] = board.count === 0 ? [] : [[...pathOf(board, move, diagram), board.name(move)]];
    board.play(move);
    return arrows;
  });
}

export function choiceOf(faced: Board, played: readonly number[], better: readonly number[], diagram: Diagram): Choice {
  return {
    player: faced.player,
    piles: pilesOf(faced, diagram),
    played: arrowsOf(faced, played, diagram),
    better: arrowsOf(faced, better, diagram),
  };
}

export function positionMarkup(setup: Setup, position: string): Markup {
  const [board, diagram] = [createBoard(setup), gameOf(setup).diagram(setup)];
  board.load(position);
  return boardMarkup(diagram, new Markup(piecesSvg(layoutOf(setup, diagram), pilesOf(board, diagram))));
}
