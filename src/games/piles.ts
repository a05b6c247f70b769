// Where a board's pieces are in its diagram. A square lists a step for each colour, and with partners a seat has two.
import { FileBoard } from './file/board.js';
import type { Board, Diagram, Square } from './game.js';

/** How many pieces each colour has on a square, for those that have any. Its seat is `colour % players`. */
export function pilesByColour(board: Board, { steps }: Square): [colour: number, pieces: number][] {
  return steps.flatMap((step, colour): [number, number][] => {
    if (step === null) return [];
    const pieces = board instanceof FileBoard ? board.piecesOfColour(colour, step) : board.pieces(colour, step);
    return pieces > 0 ? [[colour, pieces]] : [];
  });
}

/** How many pieces each seat has on a square, for the seats that have any. */
export function pilesOn(board: Board, square: Square): [seat: number, pieces: number][] {
  const bySeat = new Array<number>(board.players).fill(0);
  for (const [colour, pieces] of pilesByColour(board, square)) bySeat[colour % board.players] += pieces;
  return [...bySeat.entries()].filter(([, pieces]) => pieces > 0);
}

/** The squares that a move leaves and reaches, as indexes into the diagram. */
export function pathOf(board: Board, move: number, { squares }: Diagram): [from: number, to: number] {
  const colour = board instanceof FileBoard ? board.colourOf(move) : board.player;
  const squareAt = (step: number): number => squares.findIndex(({ steps }) => steps[colour] === step);
  return [squareAt(board.from(move)), squareAt(board.to(move))];
}
