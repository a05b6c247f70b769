import { chanceOfFaces, checkDice } from '../dice.js';
import type { Board } from '../game.js';
import { hashWords } from '../hash.js';
import { countSteps, lowestStep, nthStep } from './bits.js';
import { makePosition, parsePosition } from './notation.js';
import { type AndarrayaRules, Ending, siteOf, stepOf, Track } from './rules.js';

/** The parts of a board's state. Each has an entry for player 0 and, next to it, one for player 1. */
const enum At {
  /** Four bits a step, eight steps a word. The fourth word counts the discs borne off. */
  Discs = 0,
  /** A bit for each step of the player's own track: where it has discs, */
  Held = 8,
  /** where the opponent has any, */
  Opposed = 10,
  /** and where the opponent has two or more. */
  Closed = 12,
  /** For each die in hand, the steps that it can be played from, and the number of its first move. */
  Movable = 14,
  FirstMove = 17,
  End = 20,
}

/** Dice in hand are four bits each, the lowest die in the lowest bits. */
function handOf(dice: readonly number[]): number {
  return dice.toSorted((a, b) => b - a).reduce((hand, die) => (hand << 4) | die, 0);
}

function handsOf(dice: number): Uint16Array {
  return Uint16Array.from({ length: 6 ** dice }, (_, fall) =>
    handOf([fall, fall / 6, fall / 36].slice(0, dice).map((digit) => (Math.floor(digit) % 6) + 1)),
  );
}

const HANDS = [handsOf(2), handsOf(3)];

/** The opponent's step on the same site. */
const facing = (step: number): number => 23 - step;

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
  // Truly private, since strategies are handed boards of this class.
  readonly #rules: AndarrayaRules;
  readonly #hands: Uint16Array;
  readonly #state = new Int32Array(At.End);

  constructor(rules: AndarrayaRules) {
    this.#rules = rules;
    this.#hands = HANDS[rules.dice - 2];
    this.throws = this.#hands.length;
    this.start(0);
  }

  get hasDice(): boolean {
    return this.hand !== 0;
  }

  start(first: number): void {
    this.clear(first);
    for (let player = 0; player < 2; player++) {
      this.add(player, 7, 13);
      this.add(player, 11, 2);
    }
  }

  private clear(player: number): void {
    for (let index = 0; index < At.End; index++) this.#state[index] = 0;
    this.player = player;
    this.winner = -1;
    this.ending = Ending.BorneOff;
    this.captured = this.count = this.hand = 0;
  }

  /** Changes the discs on a step and flips, by sign bits and not branches, the masks that this affects. */
  private add(player: number, step: number, change: number): void {
    const state = this.#state;
    const word = At.Discs + ((step >> 3) << 1) + player;
    const shift = (step & 7) << 2;
    const before = (state[word] >> shift) & 15;
    const after = before + change;
    const any = ((before - 1) ^ (after - 1)) >>> 31;
    const two = ((before - 2) ^ (after - 2)) >>> 31;
    const opponent = player ^ 1;
    const theirs = 0x800000 >> step;
    state[word] += change << shift;
    state[At.Held + player] ^= (any << step) & 0xffffff;
    state[At.Opposed + opponent] ^= theirs & -any;
    state[At.Closed + opponent] ^= theirs & -two;
  }

  roll(fall: number): void {
    this.take(this.#hands[fall]);
  }

  /** Takes dice in hand and finds their moves. A die that equals the one before it adds none. */
  private take(hand: number): void {
    const state = this.#state;
    const held = state[At.Held + this.player];
    const closed = state[At.Closed + this.player];
    const low = hand & 15;
    const middle = (hand >> 4) & 15;
    const high = hand >> 8;
    const byLow = held & ~(closed >> low);
    const byMiddle = held & ~(closed >> middle) & ((low - middle) >> 31);
    const byHigh = held & ~(closed >> high) & ((middle - high) >> 31);
    const firstOfMiddle = countSteps(byLow);
    const firstOfHigh = firstOfMiddle + countSteps(byMiddle);
    state[At.Movable] = byLow;
    state[At.Movable + 1] = byMiddle;
    state[At.Movable + 2] = byHigh;
    state[At.FirstMove + 1] = firstOfMiddle;
    state[At.FirstMove + 2] = firstOfHigh;
    this.hand = hand;
    this.count = firstOfHigh + countSteps(byHigh);
  }

  play(move: number): void {
    if (this.count === 0) {
      this.pass();
      return;
    }
    const state = this.#state;
    const { player, hand } = this;
    const slot = this.slot(move);
    const from = nthStep(state[At.Movable + slot], move - state[At.FirstMove + slot]);
    const to = from + ((hand >> (slot << 2)) & 15);
    // The victim is placed first, since the moving disc still counts as standing where it came from.
    if ((state[At.Opposed + player] >> to) & 1) this.hit(to);
    this.add(player, from, -1);
    this.add(player, Math.min(to, Track.Off), 1);
    const lowerDice = (1 << (slot << 2)) - 1;
    const rest = (hand & lowerDice) | ((hand >> 4) & ~lowerDice);
    if (state[At.Held + player] === 0) this.winner = player;
    if (rest === 0 || this.winner >= 0) this.endTurn();
    else this.take(rest);
  }

  private hit(step: number): void {
    const victim = this.player ^ 1;
    const refuges = Track.StartQuadrant & ~this.#state[At.Opposed + victim] & ~(1 << facing(step));
    this.captured++;
    this.add(victim, facing(step), -1);
    if (refuges !== 0) {
      this.add(victim, lowestStep(refuges), 1);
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
    this.player ^= 1;
    this.hand = this.count = 0;
  }

  resign(): void {
    this.endTurn();
    this.winner = this.player;
  }

  load(text: string): void {
    const position = parsePosition(text);
    this.clear(position.player);
    position.discs.forEach((side, player) => {
      for (const [site, discs] of side.entries()) this.add(player, stepOf(player, site), discs);
      this.add(player, Track.Off, Track.Discs - side.reduce((sum, discs) => sum + discs));
    });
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

  /** Which of the dice in hand a move uses. */
  private slot(move: number): number {
    const state = this.#state;
    return 2 + ((move - state[At.FirstMove + 1]) >> 31) + ((move - state[At.FirstMove + 2]) >> 31);
  }

  name(move: number): string {
    return this.count === 0 ? 'pass' : `${siteOf(this.player, this.from(move))}/${this.die(move)}`;
  }

  die(move: number): number {
    return (this.hand >> (this.slot(move) << 2)) & 15;
  }

  from(move: number): number {
    const slot = this.slot(move);
    return nthStep(this.#state[At.Movable + slot], move - this.#state[At.FirstMove + slot]);
  }

  to(move: number): number {
    return Math.min(this.from(move) + this.die(move), Track.Off);
  }

  captures(move: number): number {
    return (this.#state[At.Opposed + this.player] >> this.to(move)) & 1;
  }

  victim(move: number): number {
    const to = this.to(move);
    return (this.#state[At.Opposed + this.player] >> to) & 1 ? facing(to) : -1;
  }

  nextCapture(first: number): number {
    const state = this.#state;
    const opposed = state[At.Opposed + this.player];
    for (let slot = 0; slot < 3; slot++) {
      const movable = state[At.Movable + slot];
      for (let hits = movable & (opposed >> ((this.hand >> (slot << 2)) & 15)); hits !== 0; hits &= hits - 1) {
        const move = state[At.FirstMove + slot] + countSteps(movable & ((hits & -hits) - 1));
        if (move >= first && move < this.count) return move;
      }
    }
    return -1;
  }

  pieces(player: number, step: number): number {
    return (this.#state[At.Discs + ((step >> 3) << 1) + player] >> ((step & 7) << 2)) & 15;
  }

  /** The steps of a player's track where it has discs, a bit each. */
  held(player: number): number {
    return this.#state[At.Held + player];
  }

  /** The steps of a player's track where the opponent has discs. */
  opposed(player: number): number {
    return this.#state[At.Opposed + player];
  }

  /** The steps of a player's track where it may not land. */
  closed(player: number): number {
    return this.#state[At.Closed + player];
  }

  risk(player: number, step: number): number {
    // The opponent comes from the other end, so its hunters stand on the six steps ahead.
    return chanceOfFaces((this.opposed(player) >> (step + 1)) & 63);
  }

  progress(player: number): number {
    let steps = 0;
    for (let step = 1; step <= Track.Off; step++) steps += step * this.pieces(player, step);
    return steps;
  }

  key(): number {
    return hashWords(this.#state, At.Discs + 6, this.player | ((this.winner + 1) << 1) | (this.hand << 3));
  }

  copyTo(other: Board): void {
    const copy = other as AndarrayaBoard;
    copy.#state.set(this.#state);
    copy.player = this.player;
    copy.winner = this.winner;
    copy.ending = this.ending;
    copy.captured = this.captured;
    copy.count = this.count;
    copy.hand = this.hand;
  }

  clone(): AndarrayaBoard {
    const copy = new AndarrayaBoard(this.#rules);
    this.copyTo(copy);
    return copy;
  }
}

Object.freeze(AndarrayaBoard.prototype);
