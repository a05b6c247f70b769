// Where a board's pieces are in its diagram. A square lists a step for each colour, and with partners a seat has two.
import { FileBoard } from './file/board.js';
import type { Board, Diagram, Square } from './game.js';

/** How many pieces each seat has on a square, for the seats that have any. */
export function pilesOn(board: Board, { steps }: Square): [seat: number, pieces: number][] {
  const bySeat = new Array<number>(board.players).fill(0);
  for (const [colour, step] of steps.entries()) {
    if (step === null) continue;
    const pieces = board instanceof FileBoard ? board.piecesOfColour(colour, step) : board.pieces(colour, step);
    bySeat[colour % board.players] += pieces;
  }
  return [...bySeat.entries()].filter(([, pieces]) => pieces > 0);
}

/** The squares that a move leaves and reaches, as indexes into the diagram. */
export function pathOf(board: Board, move: number, { squares }: Diagram): [from: number, to: number] {
  const colour = board instanceof FileBoard ? board.colourOf(move) : board.player;
  const squareAt = (step: number): number => squares.findIndex(({ steps }) => steps[colour] === step);
  return [squareAt(board.from(move)), squareAt(board.to(move))];
}
