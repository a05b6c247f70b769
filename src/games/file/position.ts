import { Mistake } from '../../base/thrown.js';
import { hashWords } from '../hash.js';
import { BASE, type Pile, type Position } from './define.js';
import { DICE_LIMITS, type Hand } from './falls.js';
import { At, BOARD_LIMITS, type Layout } from './layout.js';

export const NO_DICE: Hand = Object.freeze([]);

const NO_LOOKS: Int32Array = new Int32Array(0);

/** What is hashed for a key. It grows for a game with many counters. */
let hashed = new Int32Array(256);

type Counters = Record<string, number>;
type CountersClass = new (position: GamePosition, first: number) => Counters;

const counterClasses = new Map<string, CountersClass>();

/** Counters look like plain fields and live in the state, so that they are copied, hashed and undone with it. */
function countersClass(names: readonly string[]): CountersClass {
  const known = counterClasses.get(names.join());
  if (known !== undefined) return known;
  class Fields {
    readonly #position: GamePosition;
    readonly #first: number;

    constructor(position: GamePosition, first: number) {
      this.#position = position;
      this.#first = first;
      // So that a misspelt counter is an error.
      Object.preventExtensions(this);
    }

    static {
      names.forEach((name, index) => {
        Object.defineProperty(Fields.prototype, name, {
          get(this: Fields) {
            return this.#position.state[this.#first + index];
          },
          set(this: Fields, value: number) {
            if ((value | 0) !== value) throw new Mistake(`set the counter ${name} to ${value}, not a whole number`);
            this.#position.change(this.#first + index, value);
          },
        });
      });
    }
  }
  counterClasses.set(names.join(), Fields as unknown as CountersClass);
  return Fields as unknown as CountersClass;
}

/** The position that a game's rules are given. It refuses changes unless it is `open`, and can undo them. */
export class GamePosition implements Position {
  declare readonly state: Int32Array;
  // Copied from the layout, since the rules ask at every step of every move.
  declare private readonly colours: number;
  declare private readonly stride: number;
  declare private readonly squareOf: Int32Array;
  declare private readonly occupied: number;
  declare private readonly counts: number;
  declare private readonly totals: number;
  readonly turn: Counters;
  readonly counters: readonly Counters[];
  hand = NO_DICE;
  /** While `probe` is set, each place that the rules ask about has it added to its `looks`. */
  probe = 0;
  looks = NO_LOOKS;
  /** Set when the rules look at the dice in hand. */
  diceSeen = false;
  open = false;
  /** Whether a piece has been put on a square, and its occupants taken off, to see what could capture it. */
  supposed = false;
  /** The opponents' pieces that have been moved since this was last set, and the furthest step among them. */
  taken = 0;
  victim = -1;
  /** The dice that the last move has earned, and how many the moves of this cast earned before it. */
  added = NO_DICE;
  addedBefore = 0;
  /** Pairs of a place and the pieces added to it, or of the complement of a word's index and its earlier value. */
  private readonly journal: number[] = [];
  /** How much of the journal is in use. */
  changes = 0;

  constructor(readonly layout: Layout) {
    const { turnCounters, playerCounters, colours } = layout;
    const [OfTurn, OfPlayer] = [countersClass(turnCounters), countersClass(playerCounters)];
    const first = At.Counters + turnCounters.length;
    const { stride, squareOf, occupied, counts, totals } = layout;
    Object.assign(this, { state: new Int32Array(layout.length), colours, stride, squareOf, occupied, counts, totals });
    this.turn = new OfTurn(this, At.Counters);
    this.counters = Array.from(
      { length: colours },
      (_, colour) => new OfPlayer(this, first + colour * playerCounters.length),
    );
    Object.seal(this);
  }

  get player(): number {
    return this.state[At.Colour];
  }

  get dice(): Hand {
    this.diceSeen = true;
    return this.hand;
  }

  private refuse(player: number, step: number): never {
    if ((step | 0) !== step) throw new Mistake(`asked about the step ${step}, which is not a whole number`);
    throw new Mistake(`asked about the player ${player}; they are 0 to ${this.colours - 1}`);
  }

  /** -1 for a step that the route does not have. */
  placeOf(player: number, step: number): number {
    if ((player & 3) !== player || player >= this.colours || (step | 0) !== step) this.refuse(player, step);
    const place = (Math.imul(this.stride, player) + step + 1) | 0;
    if ((step + 1) >>> 0 >= this.stride || this.squareOf[place] < 0) return -1;
    if (this.probe !== 0) this.looks[place] |= this.probe;
    return place;
  }

  steps(player: number): number[] {
    const words = this.stride >> 5;
    const first = this.occupied + (this.placeOf(player, BASE) >> 5);
    const steps: number[] = [];
    for (let word = 0; word < words; word++) {
      for (let bits = this.state[first + word]; bits !== 0; bits &= bits - 1) {
        steps.push(32 * word + 30 - Math.clz32(bits & -bits));
      }
    }
    return steps;
  }

  /** Which of so many steps behind a place hold pieces of its colour, the base aside. The nearest is the highest bit. */
  behind(place: number, steps: number): number {
    const { state, occupied, stride } = this;
    const first = Math.max(place - steps, place - (place % stride) + 1);
    if (first >= place) return 0;
    const word = occupied + (first >> 5);
    const bits = (state[word] >>> first) | ((state[word + 1] << 1) << (31 - (first & 31)));
    return bits << (32 - (place - first));
  }

  count(player: number, step: number): number {
    const place = this.placeOf(player, step);
    return place < 0 ? 0 : this.state[this.counts + place];
  }

  total(player: number, step: number): number {
    const place = this.placeOf(player, step);
    return place < 0 ? 0 : this.state[this.totals + this.squareOf[place]];
  }

  others(player: number, step: number): Pile[] {
    const { state } = this;
    const place = this.placeOf(player, step);
    const piles: Pile[] = [];
    if (place >= 0 && state[this.totals + this.squareOf[place]] !== state[this.counts + place]) {
      this.listOthers(player, this.squareOf[place], piles);
    }
    return piles;
  }

  private listOthers(colour: number, square: number, piles: Pile[]): void {
    const { stride } = this;
    for (const place of this.layout.placesOn[square]) {
      const player = (place / stride) | 0;
      const count = this.state[this.counts + place];
      if (count > 0 && player !== colour) piles.push({ player, step: place - stride * player - 1, count });
    }
  }

  move(player: number, from: number, to: number): void {
    const { counts, players } = this.layout;
    const left = this.placeOf(player, from);
    const reached = this.placeOf(player, to);
    this.mustBeOpen();
    if (left < 0 || this.state[counts + left] === 0) {
      throw new Mistake(`moved a piece from step ${from}, where player ${player} has none`);
    }
    if (reached < 0) throw new Mistake(`moved a piece to step ${to}, which is not on its route`);
    this.add(left, -1);
    this.add(reached, 1);
    if (player === this.player || (player - this.player) % players === 0) return;
    this.taken++;
    this.victim = Math.max(this.victim, from, 0);
  }

  castAgain(): void {
    this.change(At.CastsAgain, 1);
  }

  addDie(score: number): void {
    this.mustBeOpen();
    if (!this.layout.extraDice.includes(score))
      throw new Mistake(`added the die ${score}, which is not in its extraDice`);
    this.added = [...this.added, score];
    if (this.hand.length + this.added.length - 1 > DICE_LIMITS.dice) {
      throw new Mistake(`added a die to a hand that is full with ${DICE_LIMITS.dice}`);
    }
    if (this.addedBefore + this.added.length > DICE_LIMITS.added) {
      throw new Mistake(`added more than ${DICE_LIMITS.added} dice in one cast`);
    }
  }

  private mustBeOpen(): void {
    if (!this.open) throw new Mistake('changed a position that it was only asked about');
  }

  /** The rules set a word of the state. */
  change(index: number, value: number): void {
    this.mustBeOpen();
    this.set(index, value);
  }

  set(index: number, value: number): void {
    this.journal[this.changes++] = ~index;
    this.journal[this.changes++] = this.state[index];
    this.state[index] = value;
  }

  add(place: number, pieces: number): void {
    this.journal[this.changes++] = place;
    this.journal[this.changes++] = pieces;
    this.put(place, pieces);
  }

  private put(place: number, pieces: number): void {
    const { state, counts, totals, occupied, squareOf } = this;
    const count = state[counts + place] + pieces;
    const word = occupied + (place >> 5);
    state[counts + place] = count;
    state[totals + squareOf[place]] += pieces;
    state[word] = (state[word] & ~(1 << place)) | ((-count >>> 31) << place);
  }

  /** Goes back to when `changes` was `mark`. */
  undo(mark: number): void {
    const { journal } = this;
    for (; this.changes > mark; this.changes -= 2) {
      const what = journal[this.changes - 2];
      if (what < 0) this.state[~what] = journal[this.changes - 1];
      else this.put(what, -journal[this.changes - 1]);
    }
  }

  /** Clears the board and the counters, and sets out each colour's pieces. */
  setOut(pieces: readonly (readonly number[])[], colour: number): void {
    this.state.fill(0)[At.Colour] = colour;
    this.hand = NO_DICE;
    this.open = this.supposed = false;
    this.changes = this.addedBefore = this.probe = 0;
    pieces.forEach((steps, owner) => {
      for (const step of steps) this.put(this.placeOf(owner, step), 1);
    });
  }

  /** The step of each of a colour's pieces, ascending. */
  pieces(colour: number): number[] {
    const pieces: number[] = [];
    for (const step of this.steps(colour))
      for (let left = this.count(colour, step); left > 0; left--) pieces.push(step);
    return pieces;
  }

  key(winner: number): number {
    const { state, hand } = this;
    const { occupied, counts } = this.layout;
    const most = occupied + 4 * BOARD_LIMITS.pieces + hand.length;
    if (hashed.length < most) hashed = new Int32Array(most);
    let length = 0;
    for (; length < occupied; length++) hashed[length] = state[length];
    for (let word = occupied; word < counts; word++) {
      for (let bits = state[word]; bits !== 0; bits &= bits - 1) {
        const place = 32 * (word - occupied) + 31 - Math.clz32(bits & -bits);
        hashed[length++] = (place << 8) | state[counts + place];
      }
    }
    for (let die = 0; die < hand.length; die++) hashed[length++] = hand[die];
    return hashWords(hashed, 0, length, 8 * hand.length + winner + 1);
  }
}
