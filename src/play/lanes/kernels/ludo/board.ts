// Sixteen Ludo boards. A pawn's `place` is its step plus 1, and a seat's four pawns are kept in order, hindmost first.
// The hot functions take `players` and are inlined, so that each size of table gets code without loops or branches.
import { players } from '../games';
import { all, and, below, counting, equal, least, lookUp, minus, none, or, plus, unless, where } from '../vector';

export const enum Place { Base = 0, Start = 1, LastOnRing = 51, House = 57 }

const RING = 52;
const ARM = 13;
/** Added to a place, this takes it out of every pawn's reach. */
const FAR = 128;

// In the order of their values in src/games/ludo/rules.ts.
export const enum Enter { Six, OneOrSix, Any }
export const enum Safe { None, Starts, Stars }
export const enum Stacks { BlockAll, BlockOpponents, Safe, Captured }
export const enum Overshoot { BounceIfForced, Bounce, Stay }
export const enum Sixes { Unlimited, ThirdForfeits }
export const enum Bonus { None, Capture, Home, Both }
export const enum Seating { Opposite, Adjacent }

@unmanaged class Rules {
  pawns: i32;
  safe: Safe;
  stacks: Stacks;
  overshoot: Overshoot;
  sixes: Sixes;
  bonus: Bonus;
  /** The faces that bring a pawn out of the base. */
  entryFaces: i32;
}

/** Another seat, as one seat sees it. */
@unmanaged export class Rival {
  /** Its stacks, as places on the viewer's route. */
  lowStack: v128;
  highStack: v128;
  /** How far round the ring the viewer's start is from the rival's. */
  offset: v128;
  seat: Seat;
  /** The viewer, as the rival sees it. */
  reverse: Rival;
}

@unmanaged export class Seat {
  a: v128;
  b: v128;
  c: v128;
  d: v128;
  /** Every stack includes `b` or `c`, so there are at most two. 0 is none. */
  lowStack: v128;
  highStack: v128;

  /** The seat that plays `nth` after this one. */
  @inline rival(nth: i32): Rival {
    return changetype<Rival>(changetype<usize>(this) + 32 + RIVAL_BYTES * nth);
  }
}

const RIVAL_BYTES = 64;
const SEAT_BYTES = 512;
const SEATS = memory.data(4 * SEAT_BYTES, 64);
const RULES = memory.data(offsetof<Rules>(), 16);
/** A mask for each place on an arm. */
const SAFE_ON_ARM = memory.data(16, 16);
/** A mask for each face of the die, from 0. */
export const ENTERS = memory.data(16, 16);

@inline export function rules(): Rules { return changetype<Rules>(RULES); }
@inline export function seatAt(seat: i32): Seat { return changetype<Seat>(SEATS + SEAT_BYTES * seat); }

/** Follows `setTable`. */
export function setLudoRules(
  pawns: i32, enter: Enter, safe: Safe, stacks: Stacks, overshoot: Overshoot, sixes: Sixes, bonus: Bonus,
  seating: Seating,
): void {
  rules().pawns = pawns;
  rules().safe = safe;
  rules().stacks = stacks;
  rules().overshoot = overshoot;
  rules().sixes = sixes;
  rules().bonus = bonus;
  rules().entryFaces = enter === Enter.Any ? 0b111111 : enter === Enter.OneOrSix ? 0b100001 : 0b100000;
  for (let fall = 0; fall < 6; fall++) store<i8>(ENTERS + fall, -((rules().entryFaces >> fall) & 1));
  store<i8>(SAFE_ON_ARM + Place.Start, safe === Safe.None ? 0 : -1);
  store<i8>(SAFE_ON_ARM + Place.Start + 8, safe === Safe.Stars ? -1 : 0);
  const apart = players === 2 && seating === Seating.Opposite ? 2 * ARM : ARM;
  for (let seat = 0; seat < players; seat++) {
    for (let nth = 1; nth < players; nth++) {
      const other = (seat + nth) % players;
      const rival = seatAt(seat).rival(nth);
      rival.seat = seatAt(other);
      rival.reverse = seatAt(other).rival(players - nth);
      rival.offset = all((RING + apart * (seat - other)) % RING);
    }
  }
}

/** Puts every pawn in its base, in some lanes. Those that the rules leave out wait in the house. */
export function setOutPawns(lanes: v128): void {
  const pawns = rules().pawns;
  for (let index = 0; index < players; index++) {
    const seat = seatAt(index);
    seat.a = unless(seat.a, lanes);
    seat.b = where(lanes, all(pawns > 1 ? Place.Base : Place.House), seat.b);
    seat.c = where(lanes, all(pawns > 2 ? Place.Base : Place.House), seat.c);
    seat.d = where(lanes, all(pawns > 3 ? Place.Base : Place.House), seat.d);
    noteStacks(players, seat);
  }
}

@inline export function isSafe(place: v128): v128 {
  const onHalf = least(place, minus(place, all(2 * ARM)));
  return lookUp(SAFE_ON_ARM, least(onHalf, minus(onHalf, all(ARM))));
}

/** The place itself where it is a ring square that is not safe, and otherwise one far away. */
@inline export function contested(place: v128): v128 {
  // Adding 127 wraps the ring round to the lowest signed bytes, and leaves the base the highest.
  let sheltered = below(all(127 + Place.LastOnRing), plus(place, all(127)));
  if (rules().safe !== Safe.None) sheltered = or(sheltered, isSafe(place));
  return or(place, and(sheltered, all(FAR)));
}

/** A contested place on a rival's route: 0 on the one square that the rival never reaches. Far stays far. */
@inline export function onRouteOf(rival: Rival, place: v128): v128 {
  const ahead = plus(place, rival.offset);
  return least(ahead, minus(ahead, all(RING)));
}

@inline function showStacks(rival: Rival, low: v128, high: v128): void {
  const reverse = rival.reverse;
  reverse.lowStack = onRouteOf(rival, low);
  reverse.highStack = onRouteOf(rival, high);
}

/** Only a seat's own move changes the stacks that matter, so they are worked out then, for everyone. */
@inline export function noteStacks(players: i32, seat: Seat): void {
  const b = seat.b;
  const c = seat.c;
  const low = and(b, or(equal(seat.a, b), equal(b, c)));
  const high = and(c, equal(c, seat.d));
  if (rules().stacks === Stacks.BlockAll) {
    seat.lowStack = blockingItsOwner(low);
    seat.highStack = blockingItsOwner(high);
  }
  const lowOnRing = contested(low);
  const highOnRing = contested(high);
  showStacks(seat.rival(1), lowOnRing, highOnRing);
  if (players > 2) showStacks(seat.rival(2), lowOnRing, highOnRing);
  if (players > 3) showStacks(seat.rival(3), lowOnRing, highOnRing);
}

/** The house is no square, and nothing blocks on a safe one. */
@inline function blockingItsOwner(stack: v128): v128 {
  const onSquare = unless(stack, equal(stack, all(Place.House)));
  return rules().safe === Safe.None ? onSquare : unless(onSquare, isSafe(stack));
}

// A stack that is not ahead gives a negative gap, which as an unsigned byte is out of reach.
@inline function gapTo(low: v128, high: v128, next: v128): v128 {
  return least(minus(low, next), minus(high, next));
}

/** How many squares lie between a pawn and the first opposing stack ahead of it. */
@inline export function gapToRivalStack(players: i32, seat: Seat, place: v128): v128 {
  const next = plus(place, all(1));
  let gap = gapTo(seat.rival(1).lowStack, seat.rival(1).highStack, next);
  if (players > 2) gap = least(gap, gapTo(seat.rival(2).lowStack, seat.rival(2).highStack, next));
  if (players > 3) gap = least(gap, gapTo(seat.rival(3).lowStack, seat.rival(3).highStack, next));
  return gap;
}

/** The same for a stack of its own colour, under `block-all`. */
@inline export function gapToOwnStack(seat: Seat, place: v128): v128 {
  return gapTo(seat.lowStack, seat.highStack, plus(place, all(1)));
}

@inline function hasStackOn(rival: Rival, place: v128): v128 {
  return or(equal(rival.lowStack, place), equal(rival.highStack, place));
}

@inline export function rivalStackOn(players: i32, seat: Seat, place: v128): v128 {
  let found = hasStackOn(seat.rival(1), place);
  if (players > 2) found = or(found, hasStackOn(seat.rival(2), place));
  if (players > 3) found = or(found, hasStackOn(seat.rival(3), place));
  return found;
}

/** A pawn moves by the die, but only one place from its base. */
@inline export function distanceOf(from: v128, die: v128): v128 {
  return least(die, or(all(1), below(none(), from)));
}

/** Where a pawn would end if the route went on past the house. */
@inline export function aim(from: v128, die: v128): v128 {
  return plus(from, distanceOf(from, die));
}

/** Past the house, a pawn comes back by the excess. */
@inline export function bounced(aimedAt: v128): v128 {
  return least(aimedAt, minus(all(2 * Place.House), aimedAt));
}

/** How many of a seat's four pawns are on a place. */
@inline export function pawnsOn(seat: Seat, place: v128): v128 {
  const ofFirstTwo = counting(counting(none(), equal(seat.a, place)), equal(seat.b, place));
  return counting(counting(ofFirstTwo, equal(seat.c, place)), equal(seat.d, place));
}

/** The place itself if a seat has a pawn on it, and otherwise 0. */
@inline export function victimOn(seat: Seat, place: v128): v128 {
  return and(place, or(or(equal(seat.a, place), equal(seat.b, place)), or(equal(seat.c, place), equal(seat.d, place))));
}
