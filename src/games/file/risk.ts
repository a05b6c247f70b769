// The chance that a piece is captured, found by putting it alone on its square and letting each opponent try each die.
import { BASE } from './define.js';
import type { Hand } from './falls.js';
import { At } from './layout.js';
import { legalMovesOf, makeMove } from './moves.js';
import type { GamePosition } from './position.js';
import { type Hunter, isAmong } from './reach.js';

/** The risks of one position. Each is worked out once, until `forget`. */
export class Risks {
  private readonly places: number[] = [];
  private readonly risks: number[] = [];
  private known = 0;

  /** `huntersOf` lists by square who might capture there. Without it, every move is tried. */
  constructor(
    private readonly position: GamePosition,
    private readonly huntersOf: readonly (readonly Hunter[])[] | undefined,
  ) {}

  forget(): void {
    this.known = 0;
  }

  of(colour: number, step: number): number {
    const { places, risks } = this;
    const place = this.position.placeOf(colour, step);
    if (place < 0 || step === BASE) return 0;
    for (let index = 0; index < this.known; index++) if (places[index] === place) return risks[index];
    const seat = colour % this.position.layout.players;
    const hunters = this.huntersPresent(place, seat);
    if (hunters?.length === 0) return 0;
    const risk = this.supposing(place, seat, hunters);
    places[this.known] = place;
    risks[this.known++] = risk;
    return risk;
  }

  private huntersPresent(place: number, seat: number): Hunter[] | undefined {
    if (this.huntersOf === undefined) return undefined;
    const { state, layout } = this.position;
    const present: Hunter[] = [];
    for (const hunter of this.huntersOf[layout.squareOf[place]]) {
      if (state[layout.counts + hunter.place] > 0 && hunter.seat !== seat) present.push(hunter);
    }
    return present;
  }

  private supposing(place: number, seat: number, hunters: readonly Hunter[] | undefined): number {
    const { position } = this;
    const { state, hand, layout } = position;
    for (const other of layout.placesOn[layout.squareOf[place]]) {
      position.add(other, Number(other === place) - state[layout.counts + other]);
    }
    for (let counter = 0; counter < layout.turnCounters.length; counter++) position.set(At.Counters + counter, 0);
    position.supposed = true;
    const hits = this.fallsThatTake(place, seat, hunters);
    position.undo(0);
    position.supposed = false;
    position.hand = hand;
    return hits / layout.falls.length;
  }

  private fallsThatTake(place: number, seat: number, hunters: readonly Hunter[] | undefined): number {
    const { position } = this;
    // What a die can do holds for every fall that has it, unless the rules looked at the other dice.
    const [taking, harmless]: number[][] = [[], []];
    const takes = (hand: Hand, die: number): boolean => {
      if (hunters !== undefined && !hunters.some((hunter) => hunter.die === die)) return false;
      if (taking.includes(die) || harmless.includes(die)) return taking.includes(die);
      position.hand = hand;
      position.diceSeen = false;
      const taken = this.canTake(place, seat, die, hunters);
      if (!position.diceSeen) (taken ? taking : harmless).push(die);
      return taken;
    };
    let hits = 0;
    for (const { hand, falls } of position.layout.hands) if (hand.some((die) => takes(hand, die))) hits += falls;
    return hits;
  }

  /** Whether some opponent has a move with this die, ending anywhere, after which the piece is gone. */
  private canTake(place: number, seat: number, die: number, hunters: readonly Hunter[] | undefined): boolean {
    const { position } = this;
    const { colours, players, counts } = position.layout;
    for (let rival = 0; rival < colours; rival++) {
      if (rival % players === seat || position.state[At.Gone] & (1 << rival)) continue;
      if (hunters?.some((hunter) => hunter.die === die && hunter.seat === rival % players) === false) continue;
      position.set(At.Colour, rival);
      const mark = position.changes;
      for (const move of legalMovesOf(position, die)) {
        if (hunters !== undefined && !isAmong(hunters, position.placeOf(move.player ?? rival, move.from), die))
          continue;
        makeMove(position, move, die);
        const taken = position.state[counts + place] === 0;
        position.undo(mark);
        if (taken) return true;
      }
    }
    return false;
  }
}
