import { pinned } from '../../base/pinned.js';
import { chanceOfFaces, checkDice } from '../dice.js';
import type { Board } from '../game.js';
import { hashWords } from '../hash.js';
import { type Layout, placeOf, Route, Squares, Stop } from './layout.js';
import { makePosition, makeStep, parsePosition } from './notation.js';
import * as pawnWords from './pawns.js';
import { Ring, Step } from './rules.js';
import { At } from './state.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { byteOf, withPawnAt } = pawnWords;

/** For each die, the `Stop` bits that forbid it: its own distance, or a wall short of that. */
const FORBIDS = pinned(Int32Array, 7, (die) => {
  const distance = (1 << die) >> 1;
  return distance * (Stop.Never | Stop.Closed | Stop.Overshoot) + (distance - 1) * Stop.Wall;
});

/** For each set of movable pawns, their number in the low three bits and then their indexes, two bits each. */
const MOVE_LISTS = pinned(Int32Array, 16, (movable) =>
  [0, 1, 2, 3]
    .filter((pawn) => movable & (1 << pawn))
    .reduce((list, pawn, move) => list + 1 + (pawn << (3 + 2 * move)), 0),
);

const ALL_HOME = 0x01010101 * (Step.House + 1);

const stepOf = (place: number): number => (place & 63) - 1;
const seatAmong = (occupants: number): number => (31 - Math.clz32(occupants)) >> 2;

/** Ludo. Moves are in ascending order of the step that they leave. */
export class LudoBoard implements Board {
  declare readonly players: number;
  readonly throws = 6;
  readonly ending = 0;
  player = 0;
  winner = -1;
  captured = 0;
  count = 0;
  /** The 6s just cast in a row, where the rules count them. */
  sixes = 0;
  finished = 0;
  /** The die in hand, or 0. */
  private score = 0;
  private moveList = 0;
  declare private readonly countsSixes: number;
  declare private readonly captureBonus: boolean;
  declare private readonly homeBonus: boolean;
  declare private readonly layout: Layout;
  declare private readonly route: Uint16Array;
  // Truly private, since the real board copies itself into boards that strategies hold.
  readonly #state = new Int32Array(At.End);

  constructor(layout: Layout) {
    const { sixes, bonus } = layout.rules;
    this.layout = layout;
    this.route = layout.route;
    this.players = layout.players;
    this.countsSixes = Number(sixes === 'third-forfeits');
    this.captureBonus = bonus === 'capture' || bonus === 'both';
    this.homeBonus = bonus === 'home' || bonus === 'both';
    this.start(0);
  }

  get hasDice(): boolean {
    return this.score !== 0;
  }

  start(first: number): void {
    const state = this.#state;
    const { stops, rules } = this.layout;
    state.fill(0, At.Occupants).set(stops);
    // Four pawns a seat and a spare bit: never empty, so coming home counts as landing on a square that is taken.
    state[At.Occupants + Squares.Nowhere] = 0x14444;
    for (let seat = 0; seat < this.players; seat++) {
      state[At.Pawns + seat] = rules.pawns === 4 ? 0 : ALL_HOME << (8 * rules.pawns);
      state[At.Next + seat] = (seat + 1) % this.players;
      state[At.Next + 4 + seat] = seat;
      const pastTheLane = this.squareOf(placeOf(seat, Step.LastOnRing)) + 1;
      state[At.Barred + pastTheLane] = 15 << (4 * seat);
    }
    this.player = first;
    this.winner = -1;
    this.captured = this.count = this.score = this.sixes = this.moveList = this.finished = 0;
  }

  roll(fall: number): void {
    const die = (fall + 1) | 0;
    const forbids = FORBIDS[die];
    let movable = this.movablePawns(forbids);
    if (movable === 0 || this.sixes === 2) movable = this.lastResorts(movable, die);
    const moveList = MOVE_LISTS[movable];
    this.score = die;
    this.moveList = moveList;
    this.count = moveList & 7;
  }

  /** A third 6 moves nothing; and with no other move, a pawn in the lane may bounce. */
  private lastResorts(movable: number, die: number): number {
    if (this.sixes === 2 && die === 6) return 0;
    return movable || this.movablePawns(FORBIDS[die] & (Stop.Overshoot - 1));
  }

  /** A bit for each pawn that nothing forbids, by sign bits, not branches. Of a stack, only the last counts. */
  private movablePawns(forbids: number): number {
    const state = this.#state;
    const first = this.player << 6;
    const pawns = state[At.Pawns | this.player];
    const a = pawns & 63;
    const b = (pawns >> 8) & 63;
    const c = (pawns >> 16) & 63;
    const d = pawns >> 24;
    return (
      ((((state[first | a] & forbids) - 1) & (a - b)) >>> 31) |
      (((((state[first | b] & forbids) - 1) & (b - c)) >>> 31) << 1) |
      (((((state[first | c] & forbids) - 1) & (c - d)) >>> 31) << 2) |
      ((((state[first | d] & forbids) - 1) >>> 31) << 3)
    );
  }

  play(move: number): void {
    const { player, score } = this;
    const six = (score + 2) >> 3;
    // The next player is settled by the die alone, and put right in the rare cases, so the processor can run ahead.
    this.player = this.#state[At.Next | (six << 2) | player];
    this.sixes = (this.sixes + this.countsSixes) & -six;
    if (this.count !== 0) {
      this.advance(player, this.mover(move), score);
    } else if (this.sixes === 3) {
      this.player = this.#state[At.Next + player];
      this.sixes = 0;
    }
    this.score = this.count = 0;
  }

  private advance(seat: number, pawn: number, die: number): void {
    const from = this.placeOfPawn(seat, pawn);
    const to = this.route[(from << 4) | die];
    if (this.relocate(pawn, from, to) !== 0) this.arrive(to);
  }

  /** Lifts a pawn and puts it down elsewhere. Returns the occupants that it finds there. */
  private relocate(pawn: number, from: number, to: number): number {
    const state = this.#state;
    const route = this.route;
    const seat = from >> 6;
    const one = 1 << (seat << 2);
    const left = route[(from << 4) | Route.Occupants];
    const reached = route[(to << 4) | Route.Occupants];
    const leaving = state[left];
    state[left] = leaving - one;
    const found = state[reached];
    state[reached] = found + one;
    state[At.Pawns | seat] = withPawnAt(state[At.Pawns | seat], pawn, to & 63);
    if (leaving === route[(from << 4) | Route.Pair]) this.toggleStack(from);
    return found;
  }

  /** A pawn has landed where it is not alone: on prey, on its own colour, or in the house. */
  private arrive(place: number): void {
    const state = this.#state;
    const seat = place >> 6;
    const occupants = state[this.route[(place << 4) | Route.Occupants]];
    const prey = occupants & this.route[(place << 4) | Route.Prey];
    if (prey !== 0) {
      this.capture(this.squareOf(place), seatAmong(prey));
      if (this.captureBonus) this.player = seat;
    } else if (occupants === this.route[(place << 4) | Route.Pair]) {
      this.toggleStack(place);
    } else if (state[At.Pawns | seat] === ALL_HOME) {
      this.winner = seat;
      this.sixes = 0;
    } else if (this.homeBonus && stepOf(place) === Step.House) {
      this.player = seat;
    }
  }

  /** Sends all of a seat's pawns on a square to its base. */
  private capture(square: number, seat: number): void {
    const state = this.#state;
    const byte = this.layout.steps[4 * square + seat] + 1;
    const taken = (state[At.Occupants + square] >> (4 * seat)) & 15;
    let pawns = state[At.Pawns | seat];
    for (let left = taken; left > 0; left--) {
      const behind =
        ((byteOf(pawns, 0) - byte) >>> 31) + ((byteOf(pawns, 1) - byte) >>> 31) + ((byteOf(pawns, 2) - byte) >>> 31);
      pawns = withPawnAt(pawns, behind, Step.Base + 1);
    }
    state[At.Pawns | seat] = pawns;
    state[At.Occupants + square] -= taken << (4 * seat);
    state[At.Occupants + Squares.Nowhere] += taken << (4 * seat);
    this.captured += taken;
  }

  /** A stack has formed or broken: flips its mark on the six steps behind it, on every route through it. */
  private toggleStack(place: number): void {
    const state = this.#state;
    const { steps, ownStack, rivalStack } = this.layout;
    const square = this.squareOf(place);
    // Only its owner comes through a lane.
    const owner = place >> 6;
    const inLane = square >= Ring.Squares;
    for (let seat = inLane ? owner : 0, last = inLane ? owner : this.players - 1; seat <= last; seat++) {
      const step = steps[(square << 2) | seat];
      if (step < 0) continue;
      const stop = seat === owner ? ownStack : rivalStack;
      const here = placeOf(seat, step);
      const reach = Math.min(6, step);
      for (let back = 1; back <= reach; back++) state[(here - back) | 0] ^= stop << (back - 1);
      if (step === Step.Start) state[here - 1] ^= (stop & Stop.Closed) * Stop.AllDice;
      if (stop & Stop.Wall) state[At.Barred + square] ^= 15 << (seat << 2);
    }
  }

  resign(): void {
    const leaver = this.player;
    for (let pawn = 0; pawn < this.layout.rules.pawns; pawn++) {
      this.relocate(pawn, this.placeOfPawn(leaver, pawn), placeOf(leaver, Step.Base));
    }
    this.leave(leaver);
  }

  playOn(): void {
    const leaver = this.winner;
    this.winner = -1;
    this.finished |= 1 << leaver;
    this.leave(leaver);
  }

  /** Takes a seat out of the order of play. The last one left wins. */
  private leave(leaver: number): void {
    const state = this.#state;
    const next = state[At.Next + leaver];
    for (let seat = 0; seat < this.players; seat++) {
      if (state[At.Next + seat] === leaver) state[At.Next + seat] = next;
    }
    if (state[At.Next + next] === next) this.winner = next;
    this.player = next;
    this.score = this.count = this.sixes = 0;
  }

  load(text: string): void {
    const position = parsePosition(text, this.layout.rules, this.players);
    this.start(position.player);
    position.pawns.forEach((steps, seat) => {
      for (const step of steps) this.setOut(seat, step);
      if (steps[0] !== Step.House || seat === position.winner) return;
      this.winner = seat;
      this.playOn();
    });
    this.player = position.player;
    this.winner = position.winner;
    this.sixes = position.sixes;
  }

  /** Takes a pawn from its base to a step. */
  private setOut(seat: number, step: number): void {
    if (step === Step.Base) return;
    const place = placeOf(seat, step);
    const found = this.relocate(0, placeOf(seat, Step.Base), place);
    if (found + (1 << (4 * seat)) === this.route[(place << 4) | Route.Pair]) this.toggleStack(place);
  }

  /** The seats that have neither finished nor resigned, a bit each. */
  playing(): number {
    let seats = 0;
    for (let seat = this.player; (seats & (1 << seat)) === 0; seat = this.#state[At.Next + seat]) seats |= 1 << seat;
    return seats;
  }

  /** Sets out the pawns of some of another board's seats as its own, in order. With -1, they stay in their base. */
  takeSeats(other: LudoBoard, seats: readonly number[]): void {
    this.start(seats.indexOf(other.player));
    this.sixes = other.sixes;
    for (const [own, seat] of seats.entries()) {
      for (let pawn = 0; seat >= 0 && pawn < this.layout.rules.pawns; pawn++) this.setOut(own, other.step(seat, pawn));
    }
  }

  position(): string {
    const pawns: number[][] = [];
    for (let seat = 0; seat < this.players; seat++) {
      pawns.push([]);
      for (let pawn = 0; pawn < this.layout.rules.pawns; pawn++) pawns[seat].push(this.step(seat, pawn));
    }
    return makePosition({ pawns, player: this.player, winner: this.winner, sixes: this.sixes });
  }

  setDice(dice: readonly number[]): void {
    checkDice(dice, 1);
    this.roll(dice[0] - 1);
  }

  dice(): number[] {
    return this.hasDice ? [this.score] : [];
  }

  /** The pawn that a move takes. */
  private mover(move: number): number {
    return (this.moveList >> (3 + (move << 1))) & 3;
  }

  private placeOfPawn(seat: number, pawn: number): number {
    return (seat << 6) | byteOf(this.#state[At.Pawns | seat], pawn);
  }

  private squareOf(place: number): number {
    return this.route[(place << 4) | Route.Occupants] - At.Occupants;
  }

  private target(move: number): number {
    return this.route[(this.placeOfPawn(this.player, this.mover(move)) << 4) | this.score];
  }

  /** The occupants of its target square that a move captures. */
  private prey(move: number): number {
    const route = this.route;
    const row = this.target(move) << 4;
    return this.#state[route[row | Route.Occupants]] & route[row | Route.Prey];
  }

  name(move: number): string {
    return this.count === 0 ? 'pass' : `${makeStep(this.from(move))}/${this.score}`;
  }

  die(): number {
    return this.score;
  }

  from(move: number): number {
    return this.step(this.player, this.mover(move));
  }

  to(move: number): number {
    return stepOf(this.target(move));
  }

  captures(move: number): number {
    const prey = this.prey(move);
    return (prey | (prey >> 4) | (prey >> 8) | (prey >> 12)) & 15;
  }

  victim(move: number): number {
    const prey = this.prey(move);
    return prey === 0 ? -1 : this.layout.steps[4 * this.squareOf(this.target(move)) + seatAmong(prey)];
  }

  nextCapture(first: number): number {
    for (let move = first; move < this.count; move++) if (this.prey(move) !== 0) return move;
    return -1;
  }

  /** The step of a seat's pawn. Pawns count from 0 to 3, hindmost first. */
  step(seat: number, pawn: number): number {
    return byteOf(this.#state[At.Pawns | seat], pawn) - 1;
  }

  pieces(seat: number, step: number): number {
    const state = this.#state;
    const place = placeOf(seat, step);
    const square = this.squareOf(place);
    if (square !== Squares.Nowhere) return (state[At.Occupants + square] >> (4 * seat)) & 15;
    let pawns = 0;
    for (let pawn = this.layout.rules.pawns - 1; pawn >= 0; pawn--) pawns += Number(this.step(seat, pawn) === step);
    return pawns;
  }

  /** Writes a word for each pawn, four a seat: its step plus 1 in the low byte, and above that its `Stop` bits. */
  describePawns(words: Int32Array, at: number): void {
    const state = this.#state;
    for (let seat = 0; seat < this.players; seat++) {
      const pawns = state[At.Pawns | (seat & 3)];
      const first = (seat & 3) << 6;
      const to = (at + (seat << 2)) | 0;
      // V8 unrolls no loop.
      words[to] = (state[first | (pawns & 63)] << 8) | (pawns & 63);
      words[to | 1] = (state[first | ((pawns >> 8) & 63)] << 8) | ((pawns >> 8) & 63);
      words[to | 2] = (state[first | ((pawns >> 16) & 63)] << 8) | ((pawns >> 16) & 63);
      words[to | 3] = (state[first | ((pawns >> 24) & 63)] << 8) | ((pawns >> 24) & 63);
    }
  }

  risk(seat: number, step: number): number {
    const state = this.#state;
    const route = this.route;
    const row = placeOf(seat, step) << 4;
    let hunters = route[row | Route.Prey];
    // A rival whose hindmost pawn is in its base threatens its own starting square.
    const waiting = ((state[At.Pawns | (route[row | Route.Entry] >> 6)] & 63) - 1) >> 31;
    let dice = route[row | Route.Entry] & waiting & Stop.AllDice;
    for (let die = 0; die < 6; die++) {
      const behind = route[row | (Route.Behind + die)];
      dice |= (-(state[behind] & hunters) >>> 31) << die;
      hunters &= ~state[behind + (At.Barred - At.Occupants)];
    }
    return chanceOfFaces(dice);
  }

  progress(seat: number): number {
    let steps = 0;
    for (let pawn = 0; pawn < this.layout.rules.pawns; pawn++) steps += this.step(seat, pawn) + 1;
    return steps;
  }

  key(): number {
    return hashWords(this.#state, At.Pawns, At.Pawns + 4, this.player | (this.sixes << 2) | (this.score << 4));
  }

  copyTo(other: Board): void {
    const copy = other as LudoBoard;
    copy.#state.set(this.#state);
    copy.player = this.player;
    copy.winner = this.winner;
    copy.captured = this.captured;
    copy.count = this.count;
    copy.score = this.score;
    copy.sixes = this.sixes;
    copy.finished = this.finished;
    copy.moveList = this.moveList;
  }

  clone(): LudoBoard {
    const copy = new LudoBoard(this.layout);
    this.copyTo(copy);
    return copy;
  }
}

Object.freeze(LudoBoard.prototype);
