import type { Board, Setup, Square } from '../../games/game.js';
import { pilesByColour } from '../../games/piles.js';
import { gameOf } from '../../games/registry.js';
import { seatLetter } from '../outcome.js';

const CELL = 4;
const EMPTY = { track: '.', start: 'o', safe: '.', lane: '=', store: '[ ]' };
const SIGNS = { star: '*', globe: '@', rosette: '*' };

function cellOf(board: Board, square: Square): string {
  const { kind, mark } = square;
  // A seat's second colour is its letter in lower case.
  const letter = (colour: number): string =>
    colour < board.players ? seatLetter(colour) : seatLetter(colour - board.players).toLowerCase();
  const holders = pilesByColour(board, square);
  if (holders.length === 0) return mark ? SIGNS[mark.sign] : EMPTY[kind];
  if (holders.length > 1) return holders.map(([colour]) => letter(colour)).join('');
  const [[colour, pieces]] = holders;
  const text = `${letter(colour)}${pieces > 1 || kind === 'store' ? pieces : ''}`;
  return kind === 'store' && text.length < 3 ? `[${text}]` : text;
}

/** Any game's board, drawn from its diagram. */
export function boardLines(setup: Setup, board: Board): string[] {
  const { rows, columns, squares } = gameOf(setup).diagram(setup);
  const line = (shown: readonly Square[], text: (square: Square) => string): string => {
    const cells = new Array<string>(columns).fill('');
    // A route that crosses a square twice has two squares in one cell.
    for (const square of shown) if (!/^[A-D]/i.test(cells[square.column])) cells[square.column] = text(square);
    return cells
      .map((cell) => (cell.length < 3 ? ` ${cell}` : cell).padEnd(CELL))
      .join('')
      .trimEnd();
  };
  const lines = Array.from({ length: rows }, (_, row) => squares.filter((square) => square.row === row)).flatMap(
    (shown, row) => {
      const pieces = line(shown, (square) => cellOf(board, square));
      if (!shown.some(({ label, kind }) => label !== undefined && kind !== 'store')) return [pieces];
      const labels = line(shown, ({ label }) => label ?? '');
      return row < rows / 2 ? [labels, pieces] : [pieces, labels];
    },
  );
  const legend = new Set(squares.flatMap(({ mark }) => (mark ? [`${SIGNS[mark.sign]} ${mark.meaning}`] : [])));
  return legend.size > 1 ? [...lines, '', ` ${[...legend].join('   ')}`] : lines;
}
