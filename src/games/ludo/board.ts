import { chanceOfFaces, checkDice } from '../dice.js';
import type { Board } from '../game.js';
import { hashWords } from '../hash.js';
import { type Layout, placeOf, Route, Squares, Stop } from './layout.js';
import { makePosition, makeStep, parsePosition } from './notation.js';
import { Ring, Step } from './rules.js';

/** The parts of a board's state, which is one array so that a copy is one call. */
const enum At {
  /** Four places a seat, ascending. Pawns that the rules leave out wait in the house. */
  Pawns = 0,
  /** Who casts after each seat: four entries for when the turn ends, four for when it goes on. */
  Next = 16,
  /** For each of the 73 squares, how many pawns each seat has there, in four bits a seat. */
  Occupants = 24,
  /** For each square, the seats that cannot go past it, in the same four bits. */
  Barred = Occupants + 73,
  /** For each place, the `Stop` bits. They change only when a stack forms or breaks. */
  Stops = Barred + 73,
  End = Stops + 256,
}

/** For each die, the `Stop` bits that forbid it: its own distance, or a wall short of that. */
const FORBIDS = Int32Array.from({ length: 7 }, (_, die) => {
  const distance = (1 << die) >> 1;
  return distance * (Stop.Never | Stop.Closed | Stop.Overshoot) + (distance - 1) * Stop.Wall;
});

/** For each set of movable pawns, their number in the low three bits and then their indexes, two bits each. */
const MOVE_LISTS = Int32Array.from({ length: 16 }, (_, movable) =>
  [0, 1, 2, 3]
    .filter((pawn) => movable & (1 << pawn))
    .reduce((list, pawn, move) => list + 1 + (pawn << (3 + 2 * move)), 0),
);

/** The ring twice over, so that looking back from a square needs no remainder. */
const RING = Uint8Array.from({ length: 2 * Ring.Squares }, (_, square) => square % Ring.Squares);

const stepOf = (place: number): number => (place & 63) - 1;
const seatAmong = (occupants: number): number => (31 - Math.clz32(occupants)) >> 2;

/** Ludo. Moves are in ascending order of the step that they leave. */
export class LudoBoard implements Board {
  readonly players: number;
  readonly throws = 6;
  readonly ending = 0;
  player = 0;
  winner = -1;
  captured = 0;
  count = 0;
  private score = 0;
  sixes = 0;
  private moveList = 0;
  private readonly countsSixes: number;
  private readonly captureBonus: number;
  // Truly private, since strategies are handed boards of this class.
  readonly #layout: Layout;
  readonly #route: Uint16Array;
  readonly #state = new Int32Array(At.End);

  constructor(layout: Layout) {
    const { sixes, bonus } = layout.rules;
    this.#layout = layout;
    this.#route = layout.route;
    this.players = layout.players;
    this.countsSixes = Number(sixes === 'third-forfeits');
    this.captureBonus = Number(bonus === 'capture' || bonus === 'both');
    this.start(0);
  }

  get hasDice(): boolean {
    return this.score !== 0;
  }

  start(first: number): void {
    const state = this.#state;
    const { stops, route, rules } = this.#layout;
    state.fill(0, 0, At.Stops).set(stops, At.Stops);
    for (let seat = 0; seat < this.players; seat++) {
      for (let pawn = 0; pawn < 4; pawn++) {
        state[4 * seat + pawn] = placeOf(seat, pawn < rules.pawns ? Step.Base : Step.House);
      }
      state[At.Occupants + Squares.Nowhere] += 4 << (4 * seat);
      state[At.Next + seat] = (seat + 1) % this.players;
      state[At.Next + 4 + seat] = seat;
      const pastTheLane = RING[route[16 * placeOf(seat, Step.LastOnRing)] + 1];
      state[At.Barred + pastTheLane] = 15 << (4 * seat);
    }
    this.player = first;
    this.winner = -1;
    this.captured = this.count = this.score = this.sixes = this.moveList = 0;
  }

  roll(fall: number): void {
    const die = fall + 1;
    const forbids = FORBIDS[die];
    let movable = this.movablePawns(forbids);
    // With no other move, a pawn in the lane may bounce.
    if (movable === 0) movable = this.movablePawns(forbids & (Stop.Overshoot - 1));
    if (this.sixes === 2 && die === 6) movable = 0;
    const moveList = MOVE_LISTS[movable];
    this.score = die;
    this.moveList = moveList;
    this.count = moveList & 7;
  }

  /** A bit for each pawn that nothing forbids, by sign bits, not branches. Of a stack, only the last counts. */
  private movablePawns(forbids: number): number {
    const state = this.#state;
    const first = this.player << 2;
    const a = state[first];
    const b = state[first | 1];
    const c = state[first | 2];
    const d = state[first | 3];
    return (
      ((((state[At.Stops + a] & forbids) - 1) & (a - b)) >>> 31) |
      (((((state[At.Stops + b] & forbids) - 1) & (b - c)) >>> 31) << 1) |
      (((((state[At.Stops + c] & forbids) - 1) & (c - d)) >>> 31) << 2) |
      ((((state[At.Stops + d] & forbids) - 1) >>> 31) << 3)
    );
  }

  play(move: number): void {
    const die = this.score;
    const six = (die + 2) >> 3;
    const sixes = (this.sixes + this.countsSixes) & -six;
    let again = six;
    if (this.count !== 0) again |= this.advance(this.mover(move), die);
    this.sixes = sixes;
    if (sixes === 3 || this.winner >= 0) this.sixes = again = 0;
    this.player = this.#state[At.Next + (again << 2) + this.player];
    this.score = this.count = 0;
  }

  /** Moves a pawn, and returns 1 if that earns another cast. */
  private advance(pawn: number, die: number): number {
    const state = this.#state;
    const route = this.#route;
    const from = state[pawn];
    const to = route[(from << 4) | die];
    const one = 1 << (pawn & 12);
    const left = At.Occupants + route[from << 4];
    const reached = At.Occupants + route[to << 4];
    let again = route[(to << 4) | Route.Bonus];
    if (state[left] === route[(from << 4) | Route.Pair]) this.toggleStack(from);
    state[left] -= one;
    if ((state[reached] & route[(to << 4) | Route.Prey]) !== 0) again = this.capture(reached - At.Occupants);
    state[reached] += one;
    if (state[reached] === route[(to << 4) | Route.Pair]) this.toggleStack(to);
    state[pawn] = to;
    // One test for all that is rare: a bounce, overtaking a pawn of its own colour, or reaching the house.
    const ahead = ((pawn & 3) + 1) >> 2;
    if (((to - from) | ((state[pawn + 1] - to) & (ahead - 1)) | (Step.House - (to & 63))) < 0) this.settle(pawn);
    return again;
  }

  /** Puts a pawn that has moved back in order among its own, and sees whether they have all come home. */
  private settle(moved: number): void {
    const state = this.#state;
    const place = state[moved];
    let pawn = moved;
    for (; (pawn & 3) < 3 && state[pawn + 1] < place; pawn++) state[pawn] = state[pawn + 1];
    for (; (pawn & 3) > 0 && state[pawn - 1] > place; pawn--) state[pawn] = state[pawn - 1];
    state[pawn] = place;
    if (stepOf(state[pawn & 12]) === Step.House) this.winner = pawn >> 2;
  }

  /** Sends every pawn on a square to its base, and returns 1 if that earns another cast. */
  private capture(square: number): number {
    const state = this.#state;
    const occupants = state[At.Occupants + square];
    const seat = seatAmong(occupants);
    const place = placeOf(seat, this.#layout.steps[4 * square + seat]);
    for (let pawn = 4 * seat; pawn < 4 * seat + 4; pawn++) {
      if (state[pawn] !== place) continue;
      state[pawn] = placeOf(seat, Step.Base);
      this.settle(pawn);
      this.captured++;
    }
    state[At.Occupants + square] = 0;
    state[At.Occupants + Squares.Nowhere] += occupants;
    return this.captureBonus;
  }

  /** A stack has formed or broken: flips its mark on the six steps behind it, on every route through it. */
  private toggleStack(place: number): void {
    const state = this.#state;
    const { steps, ownStack, rivalStack } = this.#layout;
    const square = this.#route[place << 4];
    for (let seat = 0; seat < this.players; seat++) {
      const step = steps[4 * square + seat];
      if (step < 0) continue;
      const stop = seat === place >> 6 ? ownStack : rivalStack;
      const here = At.Stops + placeOf(seat, step);
      const reach = Math.min(6, step);
      for (let back = 1; back <= reach; back++) state[here - back] ^= stop << (back - 1);
      if (step === Step.Start) state[here - 1] ^= (stop & Stop.Closed) * Stop.AllDice;
      if (stop & Stop.Wall) state[At.Barred + square] ^= 15 << (4 * seat);
    }
  }

  /** Lifts a pawn and puts it down elsewhere, with no capture, to set out a position. */
  private relocate(pawn: number, to: number): void {
    const state = this.#state;
    const route = this.#route;
    const from = state[pawn];
    if (state[At.Occupants + route[from << 4]] === route[(from << 4) | Route.Pair]) this.toggleStack(from);
    state[At.Occupants + route[from << 4]] -= 1 << (pawn & 12);
    state[At.Occupants + route[to << 4]] += 1 << (pawn & 12);
    if (state[At.Occupants + route[to << 4]] === route[(to << 4) | Route.Pair]) this.toggleStack(to);
    state[pawn] = to;
  }

  resign(): void {
    const state = this.#state;
    const leaver = this.player;
    const next = state[At.Next + leaver];
    for (let pawn = 0; pawn < this.#layout.rules.pawns; pawn++) {
      this.relocate(4 * leaver + pawn, placeOf(leaver, Step.Base));
    }
    for (let seat = 0; seat < this.players; seat++) {
      if (state[At.Next + seat] === leaver) state[At.Next + seat] = next;
    }
    if (state[At.Next + next] === next) this.winner = next;
    this.player = next;
    this.score = this.count = this.sixes = 0;
  }

  load(text: string): void {
    const position = parsePosition(text, this.#layout.rules, this.players);
    this.start(position.player);
    position.pawns.forEach((steps, seat) => {
      for (const [pawn, step] of steps.entries()) this.relocate(4 * seat + pawn, placeOf(seat, step));
    });
    this.winner = position.winner;
    this.sixes = position.sixes;
  }

  position(): string {
    const pawns = Array.from({ length: this.players }, (_, seat) =>
      Array.from({ length: this.#layout.rules.pawns }, (_, pawn) => this.step(seat, pawn)),
    );
    return makePosition({ pawns, player: this.player, winner: this.winner, sixes: this.sixes });
  }

  setDice(dice: readonly number[]): void {
    checkDice(dice, 1);
    this.roll(dice[0] - 1);
  }

  dice(): number[] {
    return this.hasDice ? [this.score] : [];
  }

  /** The index in the state of the pawn that a move takes. */
  private mover(move: number): number {
    return (this.player << 2) | ((this.moveList >> (3 + 2 * move)) & 3);
  }

  private target(move: number): number {
    return this.#route[(this.#state[this.mover(move)] << 4) | this.score];
  }

  /** The occupants of its target square that a move captures. */
  private prey(move: number): number {
    const route = this.#route;
    const row = this.target(move) << 4;
    return this.#state[At.Occupants + route[row]] & route[row | Route.Prey];
  }

  name(move: number): string {
    return this.count === 0 ? 'pass' : `${makeStep(this.from(move))}/${this.score}`;
  }

  die(): number {
    return this.score;
  }

  from(move: number): number {
    return stepOf(this.#state[this.mover(move)]);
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
    return prey === 0 ? -1 : this.#layout.steps[4 * this.#route[this.target(move) << 4] + seatAmong(prey)];
  }

  nextCapture(first: number): number {
    for (let move = first; move < this.count; move++) if (this.prey(move) !== 0) return move;
    return -1;
  }

  /** The step of a seat's pawn. Pawns count from 0 to 3, hindmost first. */
  step(seat: number, pawn: number): number {
    return stepOf(this.#state[4 * seat + pawn]);
  }

  pieces(seat: number, step: number): number {
    const state = this.#state;
    const place = placeOf(seat, step);
    const square = this.#route[place << 4];
    if (square !== Squares.Nowhere) return (state[At.Occupants + square] >> (4 * seat)) & 15;
    let pawns = 0;
    for (let pawn = this.#layout.rules.pawns - 1; pawn >= 0; pawn--) pawns += Number(state[4 * seat + pawn] === place);
    return pawns;
  }

  /** Bit `die - 1` is set when nothing stops a pawn on `step` from moving that far without a bounce. */
  playableDice(seat: number, step: number): number {
    const stops = this.#state[At.Stops + placeOf(seat, step)];
    const walls = (stops >> 12) & Stop.AllDice;
    const upToFirstWall = walls ^ (walls - 1);
    return upToFirstWall & ~(stops | (stops >> 6) | (stops >> 18)) & Stop.AllDice;
  }

  risk(seat: number, step: number): number {
    const state = this.#state;
    const row = placeOf(seat, step) << 4;
    let hunters = this.#route[row | Route.Prey];
    if (hunters === 0) return 0;
    const square = this.#route[row];
    let dice = square % Ring.Arm === 0 ? this.entryThreat(square, seat) : 0;
    for (let die = 0; die < 6; die++) {
      const behind = RING[square + Ring.Squares - 1 - die];
      dice |= (-(state[At.Occupants + behind] & hunters) >>> 31) << die;
      hunters &= ~state[At.Barred + behind];
    }
    return chanceOfFaces(dice);
  }

  /** The dice that bring a rival's pawn from its base onto `square`. */
  private entryThreat(square: number, seat: number): number {
    for (let rival = 0; rival < this.players; rival++) {
      const startsHere = this.#layout.steps[4 * square + rival] === Step.Start;
      if (rival !== seat && startsHere && this.step(rival, 0) === Step.Base) return this.#layout.entryDice;
    }
    return 0;
  }

  progress(seat: number): number {
    let steps = 0;
    for (let pawn = 0; pawn < this.#layout.rules.pawns; pawn++) steps += this.step(seat, pawn) + 1;
    return steps;
  }

  key(): number {
    return hashWords(this.#state, At.Next, this.player | (this.sixes << 2) | (this.score << 4));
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
    copy.moveList = this.moveList;
  }

  clone(): LudoBoard {
    const copy = new LudoBoard(this.#layout);
    this.copyTo(copy);
    return copy;
  }
}

Object.freeze(LudoBoard.prototype);
