import { pinned } from '../../base/pinned.js';
import { mix } from '../../base/stream.js';
import { chanceOfFaces, checkDice } from '../dice.js';
import type { Board } from '../game.js';
import { hashWords } from '../hash.js';
import * as bits from './bits.js';
import * as hands from './hand.js';
import { LegalMoves } from './moves.js';
import { makePosition, parsePosition } from './notation.js';
import { type AndarrayaRules, Ending, siteOf, stepOf, Track } from './rules.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { endOf, faced, lowestStep } = bits;
const { DISTINCT, HANDS, WITHOUT, diceOf, handOf } = hands;

/** The opponent's step on the same site. */
const facing = (step: number): number => 23 - step;

/** A byte for each step counts its discs, in four bits a player. */
const discOf = (player: number): number => 1 << (player << 2);

const ALL_STEPS = 0xffffff;

/** Beyond the track nothing is closed. */
const WITHIN_REACH = 0x3fffffff;

const enum Mark {
  /** Before it are 32 steps for each player. */
  Mover = 64,
  Hand = Mover + 2,
}

/** Random numbers of 47 bits, whose sum over a position is exact. Discs borne off and an empty hand count nothing. */
const MARKS = pinned(Float64Array, Mark.Hand + 512, (mark) =>
  mark === Mark.Hand || (mark < Mark.Mover && (mark & 31) >= Track.Off)
    ? 0
    : (mix(2 * mark + 1) >>> 17) * 2 ** 32 + (mix(2 * mark + 2) >>> 0),
);

export class AndarrayaBoard implements Board {
  readonly players = 2;
  declare readonly throws: number;
  player = 0;
  winner = -1;
  ending: number = Ending.BorneOff;
  captured = 0;
  // Sets of steps, a bit each. Where the mover has discs, and two or more; then the same for its rival.
  held = 0;
  paired = 0;
  rivalHeld = 0;
  rivalPaired = 0;
  // As the mover's steps: where the rival has discs, and where it has fewer than two.
  private opposed = 0;
  private open = 0;
  // Truly private, since the real board copies itself into boards that strategies hold.
  readonly #rules: AndarrayaRules;
  readonly #moves = new LegalMoves();
  readonly #words = pinned(Int32Array, 7);
  readonly #discs = new Uint8Array(this.#words.buffer);

  constructor(rules: AndarrayaRules) {
    this.#rules = rules;
    this.throws = 6 ** rules.dice;
    this.start(0);
  }

  get count(): number {
    return this.#moves.count;
  }

  get hasDice(): boolean {
    return this.#moves.hand !== 0;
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
    for (let word = 0; word < 7; word++) this.#words[word] = 0;
    this.player = player;
    this.winner = -1;
    this.ending = Ending.BorneOff;
    this.captured = this.held = this.paired = this.rivalHeld = this.rivalPaired = 0;
  }

  /** Puts the mover's discs on an empty step. */
  private setOut(step: number, discs: number): void {
    this.#discs[step] += discs * discOf(this.player);
    if (step < Track.Off && discs > 0) this.held |= 1 << step;
    if (step < Track.Off && discs > 1) this.paired |= 1 << step;
  }

  roll(fall: number): void {
    this.take(HANDS[this.throws + fall]);
  }

  private take(hand: number): void {
    this.#moves.find(hand, this.held, this.open);
  }

  play(move: number): void {
    if (this.count === 0) {
      this.pass();
      return;
    }
    const from = this.#moves.pick(move);
    const rest = this.#moves.dieAndRest(move);
    const to = from + (rest & 7);
    // The victim is placed first, since the moving disc still counts as standing where it came from.
    if ((this.opposed >> to) & 1) this.hit(facing(to));
    this.moveDisc(from, to);
    if (this.held === 0) this.winner = this.player;
    if (rest < 8 || this.winner >= 0) this.endTurn();
    else this.take(rest >> 3);
  }

  /** Sign bits stand in for comparisons, which the dice would make the processor mispredict. */
  private moveDisc(from: number, to: number): void {
    const discs = this.#discs;
    const { player, held, paired } = this;
    const left = this.pieces(player, from) - 1;
    const landed = (1 << to) & ALL_STEPS;
    discs[from] -= discOf(player);
    discs[endOf(to)] += discOf(player);
    this.paired = (paired & ~(((left - 2) >>> 31) << from)) | (held & landed);
    this.held = (held & (paired | ~(1 << from))) | landed;
  }

  /** The first refuge in its start quadrant for the rival's disc on `step`, as a bit, if there is one. */
  private refugeFrom(step: number): number {
    const refuges = Track.StartQuadrant & ~faced(this.held) & ~(1 << step);
    return refuges & -refuges;
  }

  /** Sends the rival's lone disc on its `step` to its refuge. */
  private hit(step: number): void {
    const victim = this.player ^ 1;
    const refuge = this.refugeFrom(step);
    this.captured++;
    this.#discs[step] -= discOf(victim);
    this.rivalPaired |= this.rivalHeld & refuge;
    this.rivalHeld = (this.rivalHeld ^ (1 << step)) | refuge;
    this.faceRival();
    if (refuge !== 0) {
      this.#discs[lowestStep(refuge)] += discOf(victim);
    } else {
      this.winner = this.player;
      this.ending = Ending.QuadrantFull;
    }
  }

  private pass(): void {
    const freshRoll = this.#moves.hand >> (3 * this.#rules.dice - 3) !== 0;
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
    this.#moves.hand = this.#moves.count = 0;
  }

  private faceRival(): void {
    this.opposed = faced(this.rivalHeld);
    this.open = faced(this.rivalPaired) ^ WITHIN_REACH;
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
    return diceOf(this.#moves.hand);
  }

  name(move: number): string {
    return this.count === 0 ? 'pass' : `${siteOf(this.player, this.from(move))}/${this.die(move)}`;
  }

  die(move: number): number {
    return this.#moves.dieAndRest(move) & 7;
  }

  from(move: number): number {
    return this.#moves.from(move);
  }

  to(move: number): number {
    return this.#moves.to(move);
  }

  captures(move: number): number {
    return (this.opposed >> this.to(move)) & 1;
  }

  victim(move: number): number {
    const to = this.to(move);
    return facing(to) | (((this.opposed >> to) & 1) - 1);
  }

  nextCapture(first: number): number {
    return this.#moves.nextOnto(this.opposed, first);
  }

  pieces(player: number, step: number): number {
    return (this.#discs[step] >> (player << 2)) & 15;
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
    return hashWords(this.#words, 0, 6, this.player | ((this.winner + 1) << 1) | (this.#moves.hand << 3));
  }

  keysAfter(keys: Float64Array): void {
    const { player, opposed } = this;
    const { hand } = this.#moves;
    const own = player << 5;
    const rival = own ^ 32;
    let key = MARKS[Mark.Mover + player];
    for (let steps = this.held; steps !== 0; steps &= steps - 1) {
      const step = lowestStep(steps);
      key += this.pieces(player, step) * MARKS[own | step];
    }
    for (let steps = this.rivalHeld; steps !== 0; steps &= steps - 1) {
      const step = lowestStep(steps);
      key += this.pieces(player ^ 1, step) * MARKS[rival | step];
    }
    const lastDisc = this.pieces(player, Track.Off) === Track.Discs - 1;
    // A pass leaves the discs as they are.
    keys[0] = key;
    let move = 0;
    for (let rank = 0, dice = DISTINCT[hand]; dice !== 0; rank++, dice >>= 5) {
      const die = dice & 31;
      const rest = MARKS[Mark.Hand + (WITHOUT[(hand << 2) | rank] >> 3)];
      for (let steps = this.held & (this.open >> die); steps !== 0; steps &= steps - 1) {
        const from = lowestStep(steps);
        const to = from + die;
        let after = key - MARKS[own | from] + MARKS[own | to] + rest;
        // A win leaves no dice in hand.
        if (lastDisc && to >= Track.Off) after -= rest;
        if ((opposed >> to) & 1) {
          const refuge = this.refugeFrom(facing(to));
          after += (refuge === 0 ? -rest : MARKS[rival | lowestStep(refuge)]) - MARKS[rival | facing(to)];
        }
        keys[move++] = after;
      }
    }
  }

  copyTo(other: Board): void {
    const copy = other as AndarrayaBoard;
    const from = this.#words;
    const to = copy.#words;
    // V8 unrolls no loop, and a search spends much of its time here.
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
    to[3] = from[3];
    to[4] = from[4];
    to[5] = from[5];
    to[6] = from[6];
    copy.player = this.player;
    copy.winner = this.winner;
    copy.ending = this.ending;
    copy.captured = this.captured;
    copy.held = this.held;
    copy.paired = this.paired;
    copy.rivalHeld = this.rivalHeld;
    copy.rivalPaired = this.rivalPaired;
    copy.opposed = this.opposed;
    copy.open = this.open;
    this.#moves.copyTo(copy.#moves);
  }

  clone(): AndarrayaBoard {
    const copy = new AndarrayaBoard(this.#rules);
    this.copyTo(copy);
    return copy;
  }
}

Object.freeze(AndarrayaBoard.prototype);
