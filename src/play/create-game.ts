import { randomUUID } from 'node:crypto';
import { InputError } from '../base/errors.js';
import { keyOf } from '../base/key.js';
import { checkKeys } from '../base/names.js';
import { Stream } from '../base/stream.js';
import { listed, quoted } from '../base/text.js';
import type { Board, Setup } from '../games/game.js';
import { moveNames } from '../games/legal-moves.js';
import { gameOf } from '../games/registry.js';
import { GAME_KEYS, type GameOptions, loadPosition, resolveSetup } from '../games/setup.js';

/** Which game to step through. */
export interface CreateGameOptions extends GameOptions {
  /** Fixes the dice and who starts. By default they are fresh. */
  seed?: string | number;
  /** Where to start, in the game's notation. By default, the opening position. */
  position?: string;
}

/** A game to step through: `roll`, then `play` until `moves` is empty, until there is a `winner`. */
export interface SteppedGame {
  /** The game, its players and its rules, as `createEvaluation` takes them. */
  readonly setup: Setup;
  /** The seat to move, from 0. */
  readonly player: number;
  /** The seat that has won, from 0, or null. */
  readonly winner: number | null;
  /** Casts the seeded dice, or takes the ones given, and returns them. */
  roll(dice?: readonly number[]): number[];
  /** The dice still to play. */
  dice(): number[];
  /** The legal moves' names: `pass` alone if there is none, and nothing when a roll is due or the game is over. */
  moves(): string[];
  /** Plays a move, by name or by its index in `moves()`. */
  play(move: string | number): void;
  /** The position in the game's notation. */
  position(): string;
  /** A copy of the board, to evaluate or search on. */
  board(): Board;
  /** An independent copy, which will roll the same dice. */
  clone(): SteppedGame;
}

function stepped(setup: Setup, board: Board, stream: Stream): SteppedGame {
  return {
    setup,
    get player() {
      return board.player;
    },
    get winner() {
      return board.winner < 0 ? null : board.winner;
    },
    roll(dice) {
      if (board.winner >= 0) throw new InputError('The game is over.');
      if (board.hasDice) throw new InputError('Play the dice in hand before rolling again.');
      if (dice === undefined) board.roll(stream.below(board.throws));
      else board.setDice(dice);
      return board.dice();
    },
    dice: () => board.dice(),
    moves: () => moveNames(board),
    play(move) {
      if (!board.hasDice) throw new InputError(board.winner < 0 ? 'Roll before playing.' : 'The game is over.');
      const index = typeof move === 'string' ? moveNames(board).indexOf(move) : move;
      if (!Number.isInteger(index) || index < 0 || index >= Math.max(1, board.count)) {
        throw new InputError(`The move ${quoted(move)} is not legal here. Choose from ${listed(moveNames(board))}.`);
      }
      board.play(index);
    },
    position: () => board.position(),
    board: () => board.clone(),
    clone() {
      const copy = new Stream();
      stream.copyTo(copy);
      return stepped(setup, board.clone(), copy);
    },
  };
}

/** A game to step through by hand, for a training loop of your own. Illegal steps throw an `InputError`. */
export function createGame(options: CreateGameOptions = {}): SteppedGame {
  checkKeys(options, [...GAME_KEYS, 'seed', 'position']);
  const stream = new Stream().seed(keyOf(String(options.seed ?? randomUUID()), 'createGame'), 0, 0);
  if (options.position !== undefined) {
    const { setup, board } = loadPosition(options, options.position);
    return stepped(setup, board, stream);
  }
  const setup = resolveSetup(options);
  const game = gameOf(setup);
  const board = game.createBoard(setup);
  board.start(game.drawsFirstMover ? stream.below(setup.players) : 0);
  return stepped(setup, board, stream);
}
