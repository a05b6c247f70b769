// Any game's board, as every page draws it. It needs board.css.
import type { Board, Diagram, Setup, Square } from '../../../games/game.js';
import { pathOf, pilesByColour } from '../../../games/piles.js';
import { createBoard, gameOf } from '../../../games/registry.js';
import { html, Markup } from '../markup.js';
import { letterOf, sceneSvg } from './drawing.js';
import type { Arrow, Layout, Marks, Pile } from './scene.js';
import { SIGNS, shapeOf, squaresMarkup } from './squares.js';

/** A replay asks for its diagram at every move. */
const diagrams = new WeakMap<Setup, Diagram>();

function diagramOf(setup: Setup): Diagram {
  if (!diagrams.has(setup)) diagrams.set(setup, gameOf(setup).diagram(setup));
  return diagrams.get(setup) as Diagram;
}

export function layoutOf(setup: Setup): Layout {
  const { squares, size } = diagramOf(setup);
  // With partners a seat has two routes, and so no one numbering.
  const numbered = ({ kind, label, steps }: Square): boolean =>
    kind !== 'store' && label === undefined && steps.length === setup.players;
  return {
    players: setup.players,
    size,
    spots: squares.map((square) => shapeOf(square).spots),
    steps: squares.map((square) => (numbered(square) ? square.steps : [])),
    captions: squares.flatMap(({ shape }) => (shape?.caption ? [shape.caption] : [])),
  };
}

export function pilesOf(setup: Setup, board: Board): Pile[] {
  return diagramOf(setup).squares.flatMap((square, index) =>
    pilesByColour(board, square).map((pile): Pile => [index, ...pile]),
  );
}

/** Plays a move. A game may capture on another square than the one reached, so the piles say what was taken. */
function playedArrow(setup: Setup, board: Board, move: number): Arrow {
  const [path, name, { player }] = [pathOf(board, move, diagramOf(setup)), board.name(move), board];
  const before = board.captures(move) > 0 ? pilesOf(setup, board) : [];
  board.play(move);
  const taken = before.flatMap(([square, colour, count]): Pile[] => {
    const left = pilesByColour(board, diagramOf(setup).squares[square]).find(([other]) => other === colour)?.[1] ?? 0;
    return colour % setup.players !== player && left < count ? [[square, colour, count - left]] : [];
  });
  return [...path, name, taken];
}

/** The arrows of moves made one after another, from a board with its dice in hand. A pass has none. */
export function arrowsOf(setup: Setup, faced: Board, moves: readonly number[]): Arrow[] {
  const board = faced.clone();
  return moves.flatMap((move) => {
    if (board.count > 0) return [playedArrow(setup, board, move)];
    board.play(move);
    return [];
  });
}

/** An arrow for each legal move, in the order of their numbers. */
export function optionsOf(setup: Setup, faced: Board): Arrow[] {
  return Array.from({ length: faced.count }, (_, move) => playedArrow(setup, faced.clone(), move));
}

export function boardSvg(setup: Setup, position: string | Board, marks: Marks = {}): Markup {
  const board = typeof position === 'string' ? createBoard(setup) : position;
  if (typeof position === 'string') board.load(position);
  const diagram = diagramOf(setup);
  const [width, height] = diagram.size;
  const scene = sceneSvg(layoutOf(setup), { ...marks, piles: pilesOf(setup, board) });
  return html`<svg class="board" viewBox="-0.2 -0.2 ${width + 0.4} ${height + 0.4}" role="${marks.options ? 'group' : 'img'}" aria-label="The board">
    ${squaresMarkup(diagram, setup.players)}<g class="pieces">${new Markup(scene)}</g></svg>`;
}

/** What the board's signs mean, and whose its second colours are. */
export function legendMarkup(setup: Setup): Markup {
  const { squares } = diagramOf(setup);
  const marks = new Map(squares.flatMap(({ mark }) => (mark ? [[`${mark.sign} ${mark.meaning}`, mark] as const] : [])));
  const signs = [...marks.values()].map(
    ({ sign, meaning }) =>
      html`<span><svg viewBox="-0.5 -0.5 1 1" role="img" aria-label="${sign}">${SIGNS[sign]}</svg> ${meaning}</span> `,
  );
  const seconds = [...squares[0].steps.keys()].slice(setup.players);
  const partners = seconds.map(
    (colour) =>
      `${letterOf(colour % setup.players, setup.players)} also moves the square pieces ${letterOf(colour, setup.players)}. `,
  );
  return html`<small class="legend">${signs}${partners}</small>`;
}
