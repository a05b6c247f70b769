// What every game must do, tried on seeded random games: the suite of `check --game`.
import { InputError } from '../../base/errors.js';
import type { Key } from '../../base/stream.js';
import { Stream } from '../../base/stream.js';
import { grouped, quoted } from '../../base/text.js';
import type { Board, Diagram, Game, Setup } from '../game.js';
import { pathOf, pilesOn } from '../piles.js';
import { FileBoard } from './board.js';
import { failure } from './calls.js';
import { guarded } from './guards.js';

/** As in a run, unless `--max-casts` says otherwise. */
const MOST_CASTS = 100_000;
/** So many moves are played under one time limit. */
const STRETCH = 100;
/** Of a longer game, only so many moves are looked at closely. */
const MOST_EXAMINED = 2000;
/** Trying every move against every piece is slow, so it is done only so often. */
const MOVES_TO_REACH = 4;

/** Everything that a board tells of its moves. */
function answersOf(board: Board): string {
  const moves = Array.from({ length: board.count }, (_, move) => move);
  const told = moves.map((move) => [board.name(move), board.to(move), board.captures(move), board.victim(move)]);
  return JSON.stringify([board.position(), board.key(), told]);
}

const FORGETFUL = 'Keep all that changes in the position: its pieces, turnCounters and playerCounters';

/** Plays one setup of a game. Each method throws a `GameError` at the first thing that is wrong. */
export class Examiner {
  private readonly board: Board;
  private readonly spare: Board;
  private readonly diagram: Diagram;
  private readonly where: string;
  private inputs: number | undefined;

  constructor(
    private readonly game: Game,
    setup: Setup,
    private readonly key: Key,
    private readonly seconds: number,
  ) {
    this.board = game.createBoard(setup);
    this.spare = this.board.clone();
    this.diagram = game.diagram(setup);
    this.where = game.file ? quoted(game.file.path) : game.name;
  }

  private fail(what: string): never {
    throw failure(this.where, what, this.board.position(), this.board.dice());
  }

  /** Plays a game, and returns how many casts it took. `look` is called before each move, dice in hand. */
  play(number: number, look?: (moves: number) => void): number {
    const { board, game } = this;
    const stream = new Stream().seed(this.key, number, 0);
    let [casts, moves] = [0, 0];
    board.start(game.drawsFirstMover ? stream.below(board.players) : 0);
    const playStretch = (): void => {
      for (const end = moves + STRETCH; moves < end && board.winner < 0; moves++) {
        if (!board.hasDice) {
          if (casts++ === MOST_CASTS) this.fail(`it never ends; nobody has won after ${grouped(MOST_CASTS)} casts`);
          board.roll(stream.below(board.throws));
        }
        look?.(moves);
        board.play(stream.below(Math.max(1, board.count)));
      }
    };
    while (board.winner < 0) guarded(this.seconds, playStretch);
    return casts;
  }

  /** Plays a game, then again while asking all that can be asked, which must change nothing. */
  examine(number: number): number {
    const keys: number[] = [];
    const casts = this.play(number, () => keys.push(this.board.key()));
    this.play(number, (moves) => {
      if (this.board.key() !== keys[moves]) this.fail(`the same dice and choices gave another game. ${FORGETFUL}`);
      if (moves >= MOST_EXAMINED) return;
      this.examinePosition();
      if (moves % MOVES_TO_REACH === 0) this.examineReach();
    });
    guarded(this.seconds, () => this.reload());
    return casts;
  }

  private reload(): void {
    try {
      this.spare.load(this.board.position());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fail(`it reaches a position that it refuses. ${error.message.replace(/^.*cannot be used: |\.$/g, '')}`);
    }
  }

  private examinePosition(): void {
    const { board, spare } = this;
    this.reload();
    this.examineInputs();
    spare.setDice(board.dice());
    if (answersOf(spare) !== answersOf(board)) this.fail(`it answers otherwise when asked again. ${FORGETFUL}`);
    const names = Array.from({ length: board.count }, (_, move) => board.name(move));
    for (const [move, name] of names.entries()) {
      const [, reached] = pathOf(board, move, this.diagram);
      board.copyTo(spare);
      spare.play(move);
      if (pilesOn(spare, this.diagram.squares[reached]).length === 0) {
        this.fail(`its play of ${quoted(name)} leaves no piece on step ${board.to(move)}, where the move says it ends`);
      }
    }
    if (board.count > 0) board.risk(board.player, board.to(0));
  }

  private examineReach(): void {
    const missed = this.board instanceof FileBoard ? this.board.outOfReach() : undefined;
    if (missed === undefined) return;
    this.fail(`its reach leaves out a way to capture a piece of player ${missed.colour} on its step ${missed.step}`);
  }

  private examineInputs(): void {
    const inputs = this.spare instanceof FileBoard ? this.spare.inputs() : undefined;
    if (inputs === undefined) return;
    this.inputs ??= inputs?.length;
    if (inputs?.length !== this.inputs || !Array.from(inputs).every(Number.isFinite)) {
      this.fail('its inputs must give equally many finite numbers each time');
    }
  }
}
