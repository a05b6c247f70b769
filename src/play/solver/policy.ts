// A strategy as the solver needs it: the exact chance of each move, found by trying every way that its draws can fall.
import { InputError } from '../../base/errors.js';
import { Streams } from '../../base/stream.js';
import { grouped, printable, quoted } from '../../base/text.js';
import { thrownCause } from '../../base/thrown.js';
import { GameError } from '../../games/file/calls.js';
import type { Board, Setup, SquareKind } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';
import { returnedCause } from '../fault.js';
import type { Chooser, Turn } from '../strategy.js';
import { turnOn, type View } from '../turn.js';

const MOST_WAYS = 4096;
const MOST_DRAWS = 64;

/** So many choices are asked again at once, and then so many more each time that their number doubles. */
const SAMPLE = 1000;

/** Goes through the sequences of draws in order, like an odometer. */
class EveryDraw extends Streams {
  private readonly drawn: number[] = [];
  private readonly ranges: number[] = [];
  private used = 0;
  /** One over the chance of the sequence so far. */
  odds = 1;

  override below(_: number, n: number): number {
    if (this.used === MOST_DRAWS) throw new RangeError('too many draws');
    if (this.used === this.drawn.length) this.drawn.push(0);
    this.ranges[this.used] = n;
    this.odds *= n;
    return this.drawn[this.used++];
  }

  get tooMany(): boolean {
    return this.used === MOST_DRAWS;
  }

  /** Moves to the next sequence. After the last it returns false, ready for another choice. */
  advance(): boolean {
    const { drawn, ranges } = this;
    while (drawn.length > this.used) drawn.pop();
    while (drawn.length > 0 && ++drawn[drawn.length - 1] >= ranges[drawn.length - 1]) drawn.pop();
    this.used = 0;
    this.odds = 1;
    return drawn.length > 0;
  }
}

export class StrategyPolicy implements View {
  readonly board: Board;
  readonly scratch: Board;
  readonly squareKinds: readonly SquareKind[];
  readonly draws = new EveryDraw();
  number = 1;
  private readonly turn: Turn;
  /** A player for each seat. */
  private readonly choosers: readonly Chooser[];
  private asked = 0;
  private nextSample = 0;
  private readonly sample: { board: Board; chances: string }[] = [];

  constructor(
    setup: Setup,
    private readonly label: string,
    private readonly create: () => Chooser,
  ) {
    this.board = createBoard(setup);
    this.scratch = createBoard(setup);
    this.squareKinds = gameOf(setup).squareKinds?.(setup) ?? [];
    this.turn = turnOn(this);
    this.choosers = [create(), create()];
  }

  chancesOn(board: Board): number[] {
    const chances = this.ask(this.choosers, board);
    if (this.asked++ === this.nextSample) {
      this.nextSample += Math.ceil(this.asked / SAMPLE);
      if (this.sample.push({ board: board.clone(), chances: chances.join() }) === SAMPLE) this.verify();
    }
    return chances;
  }

  /** Refuses a strategy of which a fresh player answers the sample otherwise, in reverse and in other games. */
  verify(): void {
    const choosers = [this.create(), this.create()];
    for (const { board, chances } of this.sample.toReversed()) {
      this.number++;
      if (this.ask(choosers, board).join() === chances) continue;
      this.refuse(
        'it chose otherwise when asked again, so it does not depend on the position alone. ' +
          'Does it remember, or use Math.random in place of turn.random?',
      );
    }
  }

  private ask(choosers: readonly Chooser[], board: Board): number[] {
    const choose = choosers[board.player];
    const { draws } = this;
    const { count } = board;
    const chances: number[] = [];
    while (chances.length < count) chances.push(0);
    board.copyTo(this.board);
    for (let ways = 1; ; ways++) {
      let move = -1;
      try {
        move = choose(this.turn);
      } catch (error) {
        if (error instanceof GameError) throw error;
        if (!draws.tooMany) this.refuse(`it ${thrownCause(error)}`);
      }
      if (draws.tooMany || ways > MOST_WAYS) {
        this.refuse(`its draws for one choice can fall in more than ${grouped(MOST_WAYS)} ways.`);
      }
      if (!Number.isInteger(move) || move < 0 || move >= count) this.refuse(`it ${returnedCause(move, count)}`);
      chances[move] += 1 / draws.odds;
      if (!draws.advance()) return chances;
    }
  }

  private refuse(why: string): never {
    const place = `Position: ${printable(this.board.position())}   Dice: ${this.board.dice().join()}`;
    throw new InputError(`The strategy ${quoted(this.label)} cannot be solved: ${why}\n${place}`);
  }
}
