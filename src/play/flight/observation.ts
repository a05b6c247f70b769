// What an outside player sees of a game, as a row of 32-bit words. python/src/ludolab/_rows.py reads them.
import { InputError } from '../../base/errors.js';
import { DICE_LIMITS } from '../../games/file/falls.js';
import type { Board, Setup, SquareKind } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';
import type { Table } from '../table.js';

/** For each seat, the steps of its route in order. */
export function routesOf(setup: Setup): number[][] {
  const { squares } = gameOf(setup).diagram(setup);
  return Array.from({ length: setup.players }, (_, seat) =>
    [...new Set(squares.flatMap(({ steps }) => steps[seat] ?? []))].sort((a, b) => a - b),
  );
}

/** The words that begin a row. The dice follow, then the pieces, and as floats the facts of the moves. */
export const enum Word {
  Entrant,
  Seat,
  Game,
  /** How many legal moves there are. */
  Count,
  Ended,
  Dice,
}

export const enum Ended {
  No,
  Lost,
  Won,
  Unfinished,
}

const SQUARES: readonly SquareKind[] = ['base', 'track', 'safe', 'lane', 'home'];
const FACTS = 11;
/** Stands for a piece that has left the game. */
const GONE = -2;

/** How many of each thing a row has room for, and how large steps and dice get. */
export interface Layout {
  readonly game: string;
  readonly players: number;
  readonly pieces: number;
  readonly dice: number;
  readonly moves: number;
  readonly lastStep: number;
  readonly highestScore: number;
}

function layoutOf(setup: Setup, routes: readonly number[][], maxMoves: number | undefined): Layout {
  const board = createBoard(setup);
  board.start(0);
  const pieces = Math.max(
    ...routes.map((route, seat) => route.reduce((sum, step) => sum + board.pieces(seat, step), 0)),
  );
  const earned = gameOf(setup).extraDice?.(setup) ?? [];
  let [dice, highestScore] = [0, Math.max(1, ...earned)];
  for (let fall = 0; fall < board.throws; fall++) {
    board.start(0);
    board.roll(fall);
    dice = Math.max(dice, board.dice().length);
    highestScore = Math.max(highestScore, ...board.dice());
  }
  const { game, players } = setup;
  return {
    game,
    players,
    pieces,
    dice: earned.length > 0 ? DICE_LIMITS.dice : dice,
    moves: maxMoves ?? pieces * dice,
    lastStep: Math.max(...routes.flat()),
    highestScore,
  };
}

/** Ludo's board can name each piece's step, which is much quicker than looking along its route. */
type Stepped = Board & { step?(seat: number, piece: number): number };

export class Observer {
  readonly layout: Layout;
  private readonly routes: number[][];
  private readonly squares: number[];
  private readonly width: number;
  private readonly words: Int32Array;
  private readonly floats: Float32Array;
  private rows = 0;

  constructor(setup: Setup, mostRows: number, maxMoves?: number) {
    this.routes = routesOf(setup);
    this.layout = layoutOf(setup, this.routes, maxMoves);
    this.squares = (gameOf(setup).squareKinds?.(setup) ?? []).map((kind) => SQUARES.indexOf(kind));
    const { players, pieces, dice, moves } = this.layout;
    this.width = Word.Dice + dice + players * pieces + moves * FACTS;
    this.words = new Int32Array(mostRows * this.width);
    this.floats = new Float32Array(this.words.buffer);
  }

  /** The rows added since the last call. They are valid until the next is added. */
  take(): Uint8Array {
    const bytes = new Uint8Array(this.words.buffer, 0, 4 * this.width * this.rows);
    this.rows = 0;
    return bytes;
  }

  /** A game as `seat` sees it: at its choice, or with no dice and no moves if it `isOver`. */
  add({ board, seating, number }: Table, seat: number, isOver: boolean, ended = Ended.No): void {
    const { words, layout } = this;
    const at = this.rows++ * this.width;
    const dice = isOver ? [] : board.dice();
    const count = isOver ? 0 : board.count;
    if (count > layout.moves) this.refuse(board);
    words.fill(0, at, at + this.width);
    words[at + Word.Entrant] = seating[seat];
    words[at + Word.Seat] = seat;
    words[at + Word.Game] = number;
    words[at + Word.Count] = count;
    words[at + Word.Ended] = ended;
    for (let die = 0; die < dice.length; die++) words[at + Word.Dice + die] = dice[die];
    let next = at + Word.Dice + layout.dice;
    for (let turn = 0; turn < layout.players; turn++, next += layout.pieces) {
      this.addPieces(board, (seat + turn) % layout.players, next);
    }
    for (let move = 0; move < count; move++) this.addFacts(board, move, next + move * FACTS);
  }

  private addPieces(board: Stepped, seat: number, at: number): void {
    const { words } = this;
    const end = at + this.layout.pieces;
    let next = at;
    if (board.step !== undefined) {
      for (; next < end; next++) words[next] = board.step(seat, next - at);
      return;
    }
    for (const step of this.routes[seat]) {
      for (let left = board.pieces(seat, step); left > 0; left--) words[next++] = step;
      if (next === end) return;
    }
    words.fill(GONE, next, end);
  }

  /** In the order of `exec2:`. */
  private addFacts(board: Board, move: number, at: number): void {
    const { floats } = this;
    const { player } = board;
    const from = board.from(move);
    const to = board.to(move);
    floats[at] = board.die(move);
    floats[at + 1] = from;
    floats[at + 2] = to;
    floats[at + 3] = board.captures(move);
    floats[at + 4] = board.victim(move);
    floats[at + 5] = board.pieces(player, from);
    floats[at + 6] = board.pieces(player, to);
    floats[at + 7] = board.risk(player, from);
    floats[at + 8] = board.risk(player, to);
    floats[at + 9] = from < 0 ? 0 : (this.squares[from] ?? 1);
    floats[at + 10] = to < 0 ? 0 : (this.squares[to] ?? 1);
  }

  private refuse(board: Board): never {
    throw new InputError(
      `The game offers ${board.count} moves, and there is room for ${this.layout.moves}. Raise max_moves.\n` +
        `Position: ${board.position()}   Dice: ${board.dice()}`,
    );
  }
}
