import type { Streams } from '../base/stream.js';
import type { Board, SquareKind } from '../games/game.js';
import type { Turn } from './strategy.js';

/** What a turn shows. The table changes it between games; strategies cannot reach it. */
export interface View {
  readonly board: Board;
  readonly scratch: Board;
  /** Each seat's stream for its strategy's draws, which has nothing to do with the dice. */
  readonly draws: Streams;
  readonly number: number;
  readonly squareKinds: readonly SquareKind[];
}

function outOfRange(what: string, value: unknown): never {
  throw new RangeError(`${what}, not ${String(value)}`);
}

/** Only for the questions that are slow anyway. */
function legal({ count }: Board, move: number): number {
  return move >>> 0 === move && move < count ? move : outOfRange(`A move is numbered from 0 to ${count - 1}`, move);
}

/** V8 treats a private field as a constant only if it is set where it is declared, out of a constructor's reach. */
let opening: View;

/** A read-only window on the real board. */
class BoardTurn implements Turn {
  readonly #view = opening;
  readonly #board = opening.board;

  get count(): number {
    return this.#board.count;
  }

  get player(): number {
    return this.#board.player;
  }

  get game(): number {
    return this.#view.number;
  }

  random(n: number): number {
    if (n >>> 0 !== n || n === 0) outOfRange('turn.random takes a whole number from 1 to 2^32 - 1', n);
    return this.#view.draws.below(this.#board.player, n);
  }

  position(): string {
    return this.#board.position();
  }

  dice(): number[] {
    return this.#board.dice();
  }

  name(move: number): string {
    return this.#board.name(legal(this.#board, move));
  }

  die(move: number): number {
    return this.#board.die(move);
  }

  from(move: number): number {
    return this.#board.from(move);
  }

  to(move: number): number {
    return this.#board.to(move);
  }

  captures(move: number): number {
    return this.#board.captures(move);
  }

  victim(move: number): number {
    return this.#board.victim(move);
  }

  nextCapture(move: number): number {
    return this.#board.nextCapture(move);
  }

  pieces(player: number, step: number): number {
    return this.#board.pieces(player, step);
  }

  risk(player: number, step: number): number {
    return this.#board.risk(player, step);
  }

  progress(player: number): number {
    return this.#board.progress(player);
  }

  square(step: number): SquareKind {
    return step < 0 ? 'base' : (this.#view.squareKinds[step] ?? 'track');
  }

  after(move: number): string {
    const copy = this.#view.scratch.clone();
    this.#board.copyTo(copy);
    copy.play(legal(copy, move));
    return copy.position();
  }

  scratch(): Board {
    const { scratch } = this.#view;
    this.#board.copyTo(scratch);
    return scratch;
  }
}

Object.freeze(BoardTurn.prototype);

export function turnOn(view: View): Turn {
  opening = view;
  return Object.freeze(new BoardTurn());
}
