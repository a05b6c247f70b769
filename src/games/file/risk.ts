// The chance that a piece is captured, found by putting it alone on its square and letting each opponent try each die.
// Only the probes that could matter are made: those that the game's `reach` names, or that look at the square.
import { BASE } from './define.js';
import type { Hand } from './falls.js';
import { At, type Layout } from './layout.js';
import { legalMovesOf, makeMove } from './moves.js';
import type { GamePosition } from './position.js';
import { probeOf } from './probes.js';

const enum Found {
  Nothing,
  Harmless,
  Takes,
}

/** The risks of one position. Each is worked out once, until `forget`. */
export class Risks {
  private readonly layout: Layout;
  private readonly places: number[] = [];
  private readonly risks: number[] = [];
  private known = 0;
  /** For each seat, its opponents' probes. */
  private readonly against: Int32Array;
  /** What each score was found to do to the piece in question. */
  private readonly found: Int8Array;
  /** For each place, the probes that looked at it. */
  private readonly looks: Int32Array;
  /** The seat whose opponents those are, or -1; and their probes that looked at the dice. */
  private surveyed = -1;
  private sawDice = 0;

  constructor(
    private readonly position: GamePosition,
    private readonly hunters: Layout['hunters'],
  ) {
    this.layout = position.layout;
    const { players, colours, scores } = this.layout;
    this.looks = new Int32Array(hunters ? 0 : this.layout.squareOf.length);
    this.found = new Int8Array(scores.length);
    this.against = new Int32Array(players).map((_, seat) => {
      let probes = 0;
      for (let colour = 0; colour < colours; colour++) {
        if (colour % players !== seat) for (const score of scores.keys()) probes |= probeOf(colour, score);
      }
      return probes;
    });
  }

  forget(): void {
    this.known = 0;
    this.surveyed = -1;
  }

  of(colour: number, step: number): number {
    const { places, risks, hunters, layout } = this;
    const place = this.position.placeOf(colour, step);
    if (place < 0 || step === BASE) return 0;
    const seat = colour % layout.players;
    const square = layout.squareOf[place];
    const probes = this.against[seat] & (hunters ? this.withinReach(hunters[square]) : this.lookingAt(place, seat));
    if (probes === 0) return 0;
    for (let index = 0; index < this.known; index++) if (places[index] === place) return risks[index];
    const risk = this.fallsThatTake(place, seat, probes) / layout.falls.length;
    places[this.known] = place;
    risks[this.known++] = risk;
    return risk;
  }

  private withinReach(hunters: Int32Array): number {
    const { state } = this.position;
    const { counts } = this.layout;
    let probes = 0;
    for (let at = 0; at < hunters.length; at += 2) probes |= hunters[at + 1] & (-state[counts + hunters[at]] >> 31);
    return probes;
  }

  /** A probe that looks at nothing which the piece would change goes as it does without it, and so cannot take it. */
  private lookingAt(place: number, seat: number): number {
    if (this.surveyed !== seat) this.survey(seat);
    const { looks } = this;
    const { state } = this.position;
    const { placesOn, squareOf, counts, stride } = this.layout;
    let probes = this.sawDice;
    for (const other of placesOn[squareOf[place]]) {
      probes |= looks[other];
      // Asking for all of a colour's steps counts as a look at its base.
      if (other === place || state[counts + other] > 0) probes |= looks[other - (other % stride)];
    }
    return probes;
  }

  /** Makes every probe against a seat as the board stands, and notes what each looks at. */
  private survey(seat: number): void {
    const { position } = this;
    const { colours, scores, hands } = this.layout;
    const held = this.beginSupposing();
    position.looks = this.looks.fill(0);
    this.sawDice = 0;
    for (let score = 0; score < scores.length; score++) {
      position.hand = hands.find(({ hand }) => hand.includes(scores[score]))?.hand ?? held;
      for (let rival = 0; rival < colours; rival++) {
        if (!this.isRival(rival, seat)) continue;
        position.probe = probeOf(rival, score);
        position.diceSeen = false;
        this.takes(rival, scores[score], -1);
        if (position.diceSeen) this.sawDice |= position.probe;
      }
    }
    position.probe = 0;
    this.endSupposing(held);
    this.surveyed = seat;
  }

  private fallsThatTake(place: number, seat: number, probes: number): number {
    const { position } = this;
    const { placesOn, squareOf, counts, hands } = this.layout;
    const held = this.beginSupposing();
    for (const other of placesOn[squareOf[place]]) {
      const pieces = Number(other === place) - position.state[counts + other];
      if (pieces !== 0) position.add(other, pieces);
    }
    for (let score = 0; score < this.found.length; score++) this.found[score] = Found.Nothing;
    let hits = 0;
    for (const { hand, scores, falls } of hands) {
      position.hand = hand;
      let hit = false;
      for (let die = 0; die < scores.length && !hit; die++) hit = this.scoreTakes(scores[die], place, seat, probes);
      if (hit) hits += falls;
    }
    this.endSupposing(held);
    return hits;
  }

  /** What a score does holds for every fall that has it, unless the rules looked at the other dice. */
  private scoreTakes(score: number, place: number, seat: number, probes: number): boolean {
    const { position, found } = this;
    const { colours, scores } = this.layout;
    if (found[score] !== Found.Nothing) return found[score] === Found.Takes;
    position.diceSeen = false;
    let taken = false;
    for (let rival = 0; rival < colours && !taken; rival++) {
      taken =
        (probes & probeOf(rival, score)) !== 0 && this.isRival(rival, seat) && this.takes(rival, scores[score], place);
    }
    if (!position.diceSeen) found[score] = taken ? Found.Takes : Found.Harmless;
    return taken;
  }

  private isRival(colour: number, seat: number): boolean {
    return colour % this.layout.players !== seat && (this.position.state[At.Gone] & (1 << colour)) === 0;
  }

  /** Whether a colour has a move with a die, ending anywhere, that empties a place. With -1 it tries them all. */
  private takes(colour: number, die: number, place: number): boolean {
    const { position } = this;
    position.set(At.Colour, colour);
    const mark = position.changes;
    for (const move of legalMovesOf(position, die)) {
      makeMove(position, move, die);
      const taken = place >= 0 && position.state[this.layout.counts + place] === 0;
      position.undo(mark);
      if (taken) return true;
    }
    return false;
  }

  /** Begins an opponent's turn, and returns the dice that were in hand. */
  private beginSupposing(): Hand {
    const { position } = this;
    for (let counter = 0; counter < this.layout.turnCounters.length; counter++) position.set(At.Counters + counter, 0);
    position.supposed = true;
    return position.hand;
  }

  private endSupposing(held: Hand): void {
    const { position } = this;
    position.undo(0);
    position.supposed = false;
    position.hand = held;
  }
}
