import { brief, thrownCause } from '../../base/thrown.js';
import type { Board } from '../game.js';
import { badPosition } from '../notation.js';
import { Asked, atOnce, enter, failedCall, leave } from './calls.js';
import { BASE, type Move } from './define.js';
import { type Hand, handOf, sortedHand, without } from './falls.js';
import { At, type Layout } from './layout.js';
import { legalMovesOf, makeMove, namesOf } from './moves.js';
import { FINISHED, makePosition, parsePosition } from './notation.js';
import { GamePosition, NO_DICE } from './position.js';
import { Risks } from './risk.js';

const NO_MOVES: readonly Move[] = [];

/** The board of a game that is written as a file. All that the file does not say is derived here. */
export class FileBoard implements Board {
  readonly players: number;
  readonly throws: number;
  readonly ending = 0;
  player = 0;
  winner = -1;
  captured = 0;
  count = 0;
  #moves = NO_MOVES;
  /** With several dice in hand, the die of each move. */
  #dice: Hand = NO_DICE;
  /** The move whose captures the position's `taken` and `victim` tell, or -1. */
  #tried = -1;
  #names: readonly string[] | undefined;
  #risks: Risks | undefined;
  readonly #position: GamePosition;
  // Truly private, like all that leads to it, since the boards that strategies hold share it with the real one.
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#position = new GamePosition(layout);
    this.players = layout.players;
    this.throws = layout.falls.length;
    this.start(0);
  }

  get hasDice(): boolean {
    return this.#position.hand.length !== 0;
  }

  /** The colour to move. It differs from `player` only for the second of two partners. */
  get colour(): number {
    return this.#position.player;
  }

  start(first: number): void {
    this.#position.setOut(this.#layout.rules.start, first);
    this.#reset(-1);
  }

  #reset(winner: number): void {
    this.player = this.colour % this.players;
    this.winner = winner;
    this.captured = this.count = 0;
    this.#risks?.forget();
  }

  load(text: string): void {
    const position = this.#position;
    this.#reset(parsePosition(text, position));
    const why = this.#ask(Asked.Impossible, () => this.#layout.rules.impossible?.(position));
    if (why) throw badPosition(text, brief(String(why)));
    const winner = this.#findWinner();
    if (winner === this.winner) return;
    throw badPosition(text, winner < 0 ? `seat ${this.winner + 1} has not won` : `seat ${winner + 1} has won`);
  }

  position(): string {
    return makePosition(this.#position, this.winner);
  }

  /** For the questions that are not asked at every cast. */
  #ask<Answer>(asked: Asked, question: () => Answer): Answer {
    enter(this.#position, asked);
    try {
      const answer = atOnce(question());
      leave();
      return answer;
    } catch (error) {
      throw failedCall(thrownCause(error));
    }
  }

  roll(fall: number): void {
    this.#hold(this.#layout.falls[fall]);
  }

  setDice(dice: readonly number[]): void {
    this.#hold(handOf(dice, this.#layout.falls, this.#layout.extraDice));
  }

  #hold(hand: Hand): void {
    const position = this.#position;
    position.hand = hand;
    if (hand.length === 1) {
      this.#moves = legalMovesOf(position, hand[0]);
    } else {
      const byDie = [...new Set(hand)].map((die) => ({ die, moves: legalMovesOf(position, die) }));
      this.#moves = byDie.flatMap(({ moves }) => moves);
      this.#dice = byDie.flatMap(({ die, moves }) => moves.map(() => die));
    }
    this.count = this.#moves.length;
    this.#tried = -1;
    this.#names = undefined;
  }

  dice(): number[] {
    return [...this.#position.hand];
  }

  play(move: number): void {
    const position = this.#position;
    const { hand } = position;
    const passes = this.count === 0;
    const die = passes ? hand[0] : this.die(move);
    makeMove(position, passes ? undefined : this.#moves[move], die);
    this.#risks?.forget();
    this.captured += position.taken;
    if (position.changes > 0) this.winner = this.#findWinner();
    position.changes = 0;
    const left = passes || hand.length === 1 ? NO_DICE : without(hand, die);
    const { added } = position;
    position.addedBefore += added.length;
    if (this.winner >= 0 || left.length + added.length === 0) this.#endCast();
    else this.#hold(added.length === 0 ? left : sortedHand([...left, ...added]));
  }

  /** The player to move is asked first. */
  #findWinner(): number {
    const position = this.#position;
    const { rules, colours } = this.#layout;
    const gone = position.state[At.Gone];
    let winner = -1;
    enter(position, Asked.HasWon);
    try {
      for (let left = colours, colour = position.player; left > 0 && winner < 0; left--) {
        if ((gone & (1 << colour)) === 0 && atOnce(rules.hasWon(position, colour))) winner = colour % this.players;
        colour = colour + 1 === colours ? 0 : colour + 1;
      }
    } catch (error) {
      throw failedCall(thrownCause(error));
    }
    leave();
    return winner;
  }

  #endCast(): void {
    const { state } = this.#position;
    const { colours, players, turnCounters } = this.#layout;
    this.#position.hand = NO_DICE;
    this.count = this.#position.addedBefore = 0;
    const again = state[At.CastsAgain] !== 0 && this.winner < 0;
    state[At.CastsAgain] = 0;
    if (again) return;
    for (let counter = 0; counter < turnCounters.length; counter++) state[At.Counters + counter] = 0;
    let next = state[At.Colour];
    do next = next + 1 === colours ? 0 : next + 1;
    while (state[At.Gone] & (1 << next));
    if (this.winner >= 0) next = this.winner;
    state[At.Colour] = next;
    this.player = next < players ? next : next - players;
  }

  get finished(): number {
    return this.#position.state[At.Gone] >> FINISHED;
  }

  playOn(): void {
    this.player = this.winner;
    this.winner = -1;
    this.#position.state[At.Gone] |= 1 << (FINISHED + this.player);
    this.resign();
  }

  resign(): void {
    const position = this.#position;
    const { state } = position;
    for (let colour = this.player; colour < this.#layout.colours; colour += this.players) {
      for (const step of position.pieces(colour)) {
        position.add(position.placeOf(colour, step), -1);
        position.add(position.placeOf(colour, BASE), 1);
      }
      state[At.Gone] |= 1 << colour;
    }
    const left = ((1 << this.players) - 1) & ~state[At.Gone];
    if ((left & (left - 1)) === 0) this.winner = 31 - Math.clz32(left);
    position.changes = state[At.CastsAgain] = 0;
    this.#risks?.forget();
    this.#endCast();
  }

  name(move: number): string {
    if (this.count === 0) return 'pass';
    this.#names ??= namesOf(this.#position, this.#moves, (index) => this.die(index));
    return this.#names[move];
  }

  die(move: number): number {
    const { hand } = this.#position;
    return hand.length === 1 ? hand[0] : this.#dice[move];
  }

  from(move: number): number {
    return this.#moves[move].from;
  }

  to(move: number): number {
    return this.#moves[move].to;
  }

  colourOf(move: number): number {
    return this.#moves[move].player ?? this.colour;
  }

  /** Makes a move and takes it back, which leaves the position telling what it captured. */
  #tryOut(move: number): GamePosition {
    const position = this.#position;
    if (this.#tried === move) return position;
    makeMove(position, this.#moves[move], this.die(move));
    position.undo(0);
    this.#tried = move;
    return position;
  }

  captures(move: number): number {
    return this.#tryOut(move).taken;
  }

  victim(move: number): number {
    return this.#tryOut(move).victim;
  }

  nextCapture(first: number): number {
    for (let move = first; move < this.count; move++) if (this.captures(move) > 0) return move;
    return -1;
  }

  /** Of two partners, a seat stands for the one whose pieces are being moved, or else the next to cast. */
  #colourFor(seat: number): number {
    const { colour, players } = this;
    if (this.#layout.colours === players) return seat;
    if (seat !== this.player) return (colour + 1) % this.#layout.colours;
    return this.count > 0 ? this.colourOf(0) : colour;
  }

  pieces(seat: number, step: number): number {
    return this.#position.count(this.#colourFor(seat), step);
  }

  piecesOfColour(colour: number, step: number): number {
    return this.#position.count(colour, step);
  }

  /** The steps on which a colour has pieces, ascending. */
  steps(colour: number): number[] {
    return this.#position.steps(colour);
  }

  behind(place: number, steps: number): number {
    return this.#position.behind(place, steps);
  }

  /** The turn's counters come first, then each colour's. */
  counter(index: number): number {
    return this.#position.state[At.Counters + index];
  }

  /** What the game's own `inputs` makes of the position, if it has one. */
  inputs(): readonly number[] | undefined {
    return this.#ask(Asked.Inputs, () => this.#layout.rules.inputs?.(this.#position));
  }

  progress(seat: number): number {
    let steps = 0;
    for (let colour = seat; colour < this.#layout.colours; colour += this.players) {
      for (const step of this.steps(colour)) steps += (step + 1) * this.piecesOfColour(colour, step);
    }
    return steps;
  }

  risk(seat: number, step: number): number {
    this.#tried = -1;
    this.#risks ??= new Risks(this.#position, this.#layout.hunters);
    return this.#risks.of(this.#colourFor(seat), step);
  }

  /** A step that holds a piece, or would after a move, whose risk the game's `reach` gets wrong. */
  outOfReach(): { colour: number; step: number } | undefined {
    const { hunters, colours } = this.#layout;
    if (hunters === undefined) return undefined;
    this.#tried = -1;
    const [quick, full] = [hunters, undefined].map((known) => new Risks(this.#position, known));
    const held = Array.from({ length: colours }, (_, colour) => this.steps(colour).map((step) => ({ colour, step })));
    const ends = this.#moves.map(({ player = this.colour, to }) => ({ colour: player, step: to }));
    return [...held.flat(), ...ends].find(({ colour, step }) => quick.of(colour, step) !== full.of(colour, step));
  }

  key(): number {
    return this.#position.key(this.winner);
  }

  copyTo(other: Board): void {
    const copy = other as FileBoard;
    copy.#position.state.set(this.#position.state);
    copy.#position.hand = this.#position.hand;
    copy.#position.addedBefore = this.#position.addedBefore;
    copy.#position.changes = 0;
    copy.#moves = this.#moves;
    copy.#dice = this.#dice;
    copy.#tried = -1;
    copy.#names = this.#names;
    copy.#risks?.forget();
    copy.player = this.player;
    copy.winner = this.winner;
    copy.captured = this.captured;
    copy.count = this.count;
  }

  clone(): FileBoard {
    const copy = new FileBoard(this.#layout);
    this.copyTo(copy);
    return copy;
  }
}

Object.freeze(FileBoard.prototype);
