import { chanceOfFaces, checkDice } from '../dice.js';
import type { Board } from '../game.js';
import { hashWords } from '../hash.js';
import * as bits from './bits.js';
import { handOf, handsOf } from './hand.js';
import { makePosition, parsePosition } from './notation.js';
import { type AndarrayaRules, Ending, siteOf, stepOf, Track } from './rules.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { countSteps, faced, lowestStep, nthStep } = bits;

/** The opponent's step on the same site. */
const facing = (step: number): number => 23 - step;

/** Counts of discs take four bits a step. The players' words alternate; the last two count discs borne off. */
const wordOf = (player: number, step: number): number => ((step >> 3) << 1) | player;
const shiftOf = (step: number): number => (step & 7) << 2;

/** Andarraya. Moves are in ascending order of die, then of the step that they leave. */
export class AndarrayaBoard implements Board {
  readonly players = 2;
  readonly throws: number;
  player = 0;
  winner = -1;
  ending: number = Ending.BorneOff;
  captured = 0;
  count = 0;
  private hand = 0;
  // Sets of steps, a bit each. Where the mover has discs, and two or more; then the same for its rival.
  held = 0;
  paired = 0;
  rivalHeld = 0;
  rivalPaired = 0;
  // The rival's two sets as the mover's steps.
  private opposed = 0;
  private closed = 0;
  // For the lowest, middle and highest die in hand: the steps it can be played from, and its first move's number.
  private byLow = 0;
  private byMiddle = 0;
  private byHigh = 0;
  private firstOfMiddle = 0;
  private firstOfHigh = 0;
  // Truly private, since strategies are handed boards of this class.
  readonly #rules: AndarrayaRules;
  readonly #hands: Uint16Array;
  readonly #discs = new Int32Array(8);

  constructor(rules: AndarrayaRules) {
    this.#rules = rules;
    this.#hands = handsOf(rules.dice);
    this.throws = this.#hands.length;
    this.start(0);
  }

  get hasDice(): boolean {
    return this.hand !== 0;
  }

  start(first: number): void {
    this.clear(first);
    for (let side = 0; side < 2; side++) {
      this.setOut(7, 13);
      this.setOut(11, 2);
      this.endTurn();
    }
  }

  private clear(player: number): void {
    for (let word = 0; word < 8; word++) this.#discs[word] = 0;
    this.player = player;
    this.winner = -1;
    this.ending = Ending.BorneOff;
    this.captured = this.held = this.paired = this.rivalHeld = this.rivalPaired = 0;
  }

  /** Puts the mover's discs on an empty step. */
  private setOut(step: number, discs: number): void {
    this.#discs[wordOf(this.player, step)] |= discs << shiftOf(step);
    if (step < Track.Off && discs > 0) this.held |= 1 << step;
    if (step < Track.Off && discs > 1) this.paired |= 1 << step;
  }

  roll(fall: number): void {
    this.take(this.#hands[fall]);
  }

  /** Takes dice in hand and finds their moves. A die that is missing, or equals the one before it, adds none. */
  private take(hand: number): void {
    const { held, closed } = this;
    const low = hand & 15;
    const middle = (hand >> 4) & 15;
    const high = hand >> 8;
    this.hand = hand;
    this.byLow = held & ~(closed >> low);
    this.byMiddle = held & ~(closed >> middle) & ((low - middle) >> 31);
    this.byHigh = held & ~(closed >> high) & ((middle - high) >> 31);
    this.firstOfMiddle = countSteps(this.byLow);
    this.firstOfHigh = this.firstOfMiddle + countSteps(this.byMiddle);
    this.count = this.firstOfHigh + countSteps(this.byHigh);
  }

  play(move: number): void {
    if (this.count === 0) {
      this.pass();
      return;
    }
    const { hand } = this;
    const shift = this.shiftOfDie(move);
    const from = this.from(move);
    const to = from + ((hand >> shift) & 15);
    // The victim is placed first, since the moving disc still counts as standing where it came from.
    if ((this.opposed >> to) & 1) this.hit(facing(to));
    this.moveDisc(from, to);
    const lowerDice = (1 << shift) - 1;
    const rest = (hand & lowerDice) | ((hand >> 4) & ~lowerDice);
    if (this.held === 0) this.winner = this.player;
    if (rest === 0 || this.winner >= 0) this.endTurn();
    else this.take(rest);
  }

  /** Sign bits stand in for comparisons, which the dice would make the processor mispredict. */
  private moveDisc(from: number, to: number): void {
    const discs = this.#discs;
    const { player } = this;
    const borneOff = (23 - to) >> 31;
    const end = to & ~(borneOff & 7);
    const word = wordOf(player, from);
    const left = ((discs[word] >> shiftOf(from)) & 15) - 1;
    discs[word] -= 1 << shiftOf(from);
    discs[wordOf(player, end)] += 1 << shiftOf(end);
    const landed = (1 << to) & ~borneOff;
    this.paired = (this.paired & ~((1 << from) & ((left - 2) >> 31))) | (this.held & landed);
    this.held = (this.held & ~((1 << from) & ((left - 1) >> 31))) | landed;
  }

  /** Sends the rival's lone disc on its `step` to the first refuge in its start quadrant. */
  private hit(step: number): void {
    const victim = this.player ^ 1;
    const refuges = Track.StartQuadrant & ~faced(this.held) & ~(1 << step);
    const refuge = refuges & -refuges;
    this.captured++;
    this.#discs[wordOf(victim, step)] -= 1 << shiftOf(step);
    this.rivalPaired |= this.rivalHeld & refuge;
    this.rivalHeld = (this.rivalHeld ^ (1 << step)) | refuge;
    this.faceRival();
    if (refuge !== 0) {
      this.#discs[wordOf(victim, lowestStep(refuge))] += 1 << shiftOf(lowestStep(refuge));
    } else {
      this.winner = this.player;
      this.ending = Ending.QuadrantFull;
    }
  }

  private pass(): void {
    const freshRoll = this.hand >> (4 * this.#rules.dice - 4) !== 0;
    if (freshRoll && this.#rules.stuck === 'loses') {
      this.winner = this.player ^ 1;
      this.ending = Ending.Stuck;
    }
    this.endTurn();
  }

  private endTurn(): void {
    const { held, paired } = this;
    this.held = this.rivalHeld;
    this.paired = this.rivalPaired;
    this.rivalHeld = held;
    this.rivalPaired = paired;
    this.faceRival();
    this.player ^= 1;
    this.hand = this.count = 0;
  }

  private faceRival(): void {
    this.opposed = faced(this.rivalHeld);
    this.closed = faced(this.rivalPaired);
  }

  resign(): void {
    this.endTurn();
    this.winner = this.player;
  }

  load(text: string): void {
    const position = parsePosition(text);
    this.clear(position.player);
    for (let side = 0; side < 2; side++) {
      const sites = position.discs[this.player];
      for (const [site, discs] of sites.entries()) this.setOut(stepOf(this.player, site), discs);
      this.setOut(Track.Off, Track.Discs - sites.reduce((sum, discs) => sum + discs));
      this.endTurn();
    }
    this.winner = position.winner;
  }

  position(): string {
    const discs = [0, 1].map((player) => {
      const side = new Array<number>(Track.Sites);
      for (let site = 0; site < Track.Sites; site++) side[site] = this.pieces(player, stepOf(player, site));
      return side;
    });
    return makePosition({ discs, player: this.player, winner: this.winner });
  }

  setDice(dice: readonly number[]): void {
    checkDice(dice, this.#rules.dice);
    this.take(handOf(dice));
  }

  dice(): number[] {
    return [this.hand & 15, (this.hand >> 4) & 15, this.hand >> 8].filter((die) => die > 0);
  }

  /** Where in the hand a move's die is. */
  private shiftOfDie(move: number): number {
    return (2 + ((move - this.firstOfMiddle) >> 31) + ((move - this.firstOfHigh) >> 31)) << 2;
  }

  name(move: number): string {
    return this.count === 0 ? 'pass' : `${siteOf(this.player, this.from(move))}/${this.die(move)}`;
  }

  die(move: number): number {
    return (this.hand >> this.shiftOfDie(move)) & 15;
  }

  from(move: number): number {
    const low = (move - this.firstOfMiddle) >> 31;
    const high = ~((move - this.firstOfHigh) >> 31);
    const middle = ~(low | high);
    const steps = (this.byLow & low) | (this.byMiddle & middle) | (this.byHigh & high);
    return nthStep(steps, move - ((this.firstOfMiddle & middle) | (this.firstOfHigh & high)));
  }

  to(move: number): number {
    return Math.min(this.from(move) + this.die(move), Track.Off);
  }

  captures(move: number): number {
    return (this.opposed >> this.to(move)) & 1;
  }

  victim(move: number): number {
    const to = this.to(move);
    return facing(to) | (((this.opposed >> to) & 1) - 1);
  }

  nextCapture(first: number): number {
    const { hand, opposed, byLow, byMiddle, byHigh } = this;
    const low = byLow & (opposed >> (hand & 15));
    const middle = byMiddle & (opposed >> ((hand >> 4) & 15));
    const high = byHigh & (opposed >> (hand >> 8));
    if ((low | middle | high) === 0 || first >= this.count) return -1;
    let move = firstHit(low, byLow, 0, first);
    if (move < 0) move = firstHit(middle, byMiddle, this.firstOfMiddle, first);
    return move < 0 ? firstHit(high, byHigh, this.firstOfHigh, first) : move;
  }

  pieces(player: number, step: number): number {
    return (this.#discs[wordOf(player, step)] >> shiftOf(step)) & 15;
  }

  risk(player: number, step: number): number {
    // The opponent comes from the other end, so its hunters stand on the six steps ahead.
    return chanceOfFaces(((player === this.player ? this.opposed : faced(this.held)) >> (step + 1)) & 63);
  }

  progress(player: number): number {
    let steps = 0;
    for (let step = 1; step <= Track.Off; step++) steps += step * this.pieces(player, step);
    return steps;
  }

  key(): number {
    return hashWords(this.#discs, 0, 6, this.player | ((this.winner + 1) << 1) | (this.hand << 3));
  }

  copyTo(other: Board): void {
    const copy = other as AndarrayaBoard;
    const from = this.#discs;
    const to = copy.#discs;
    for (let word = 0; word < 8; word++) to[word] = from[word];
    copy.player = this.player;
    copy.winner = this.winner;
    copy.ending = this.ending;
    copy.captured = this.captured;
    copy.count = this.count;
    copy.hand = this.hand;
    copy.held = this.held;
    copy.paired = this.paired;
    copy.rivalHeld = this.rivalHeld;
    copy.rivalPaired = this.rivalPaired;
    copy.opposed = this.opposed;
    copy.closed = this.closed;
    copy.byLow = this.byLow;
    copy.byMiddle = this.byMiddle;
    copy.byHigh = this.byHigh;
    copy.firstOfMiddle = this.firstOfMiddle;
    copy.firstOfHigh = this.firstOfHigh;
  }

  clone(): AndarrayaBoard {
    const copy = new AndarrayaBoard(this.#rules);
    this.copyTo(copy);
    return copy;
  }
}

/** Among one die's moves, which start at number `offset`, the first from `first` on that is one of `hits`. */
function firstHit(hits: number, movable: number, offset: number, first: number): number {
  for (let rest = hits; rest !== 0; rest &= rest - 1) {
    const move = offset + countSteps(movable & ((rest & -rest) - 1));
    if (move >= first) return move;
  }
  return -1;
}

Object.freeze(AndarrayaBoard.prototype);
