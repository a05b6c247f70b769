import { InputError } from '../base/errors.js';
import type { Board } from './game.js';
import { type GameOptions, loadPosition } from './setup.js';

/** A position and the dice to play in it. */
export interface LegalMovesOptions extends GameOptions {
  /** The position in the game's notation. */
  position: string;
  /** The dice still to play. In Andarraya a full set is a fresh roll. */
  dice: readonly number[];
}

/** The names of the moves on a board, in order: `pass` alone when there is none, and nothing without dice. */
export function moveNames(board: Board): string[] {
  if (board.winner >= 0 || !board.hasDice) return [];
  const names = [board.name(0)];
  for (let move = 1; move < board.count; move++) names.push(board.name(move));
  return names;
}

/** The position that a move on `board` leads to, worked out on `scratch`. */
export function positionAfter(board: Board, move: number, scratch: Board): string {
  board.copyTo(scratch);
  scratch.play(move);
  return scratch.position();
}

/** Each move on `board` with the position that it leads to. */
export function successors(board: Board): Record<string, string> {
  const scratch = board.clone();
  return Object.fromEntries(moveNames(board).map((name, move) => [name, positionAfter(board, move, scratch)]));
}

/** Each legal move with the position that it leads to. Throws an `InputError` for an impossible position. */
export function legalMoves(options: LegalMovesOptions): Record<string, string> {
  // Other keys are let through, so that a step of a transcript can be passed whole.
  if ('rule' in options) throw new InputError('Unknown option "rule". Did you mean "rules"?');
  const { board } = loadPosition(options, options.position);
  if (board.winner >= 0) return {};
  board.setDice(options.dice);
  return successors(board);
}
