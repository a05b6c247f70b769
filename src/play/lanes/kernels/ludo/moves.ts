// Which pawns can play a cast.
import { all, and, below, equal, isZero, least, lookUp, minus, none, or, plus, unless } from '../vector';
import { distanceOf, ENTERS, gapToOwnStack, gapToRivalStack, Overshoot, Place, rivalStackOn, rules } from './board';
import { Seat, Stacks } from './board';

/** The legal moves of one cast: a mask for each pawn. Of a stack, only the last pawn counts. */
@unmanaged export class Moves {
  a: v128;
  b: v128;
  c: v128;
  d: v128;
  count: v128;
  die: v128;
}

const MOVES = memory.data(offsetof<Moves>(), 16);

@inline export function moves(): Moves { return changetype<Moves>(MOVES); }

/** Whether no stack stops a pawn on its way. It may land on its own colour's, but on no other. */
@inline function isClear(players: i32, seat: Seat, from: v128, distance: v128, wanted: v128, stacks: Stacks): v128 {
  if (stacks === Stacks.Captured) return wanted;
  if (stacks === Stacks.Safe) return unless(wanted, rivalStackOn(players, seat, plus(from, distance)));
  let run = gapToRivalStack(players, seat, from);
  if (stacks === Stacks.BlockAll) run = least(run, i8x16.add_sat_u(gapToOwnStack(seat, from), all(1)));
  return and(wanted, equal(least(run, distance), distance));
}

/** Whether a pawn can move, overshooting aside. It must be behind the `next` one, so that a stack gives one move. */
@inline function canMove(
  players: i32, seat: Seat, from: v128, next: v128, die: v128, staysInBase: v128, playing: v128, stacks: Stacks,
): v128 {
  const wanted = unless(and(playing, below(from, next)), and(isZero(from), staysInBase));
  return isClear(players, seat, from, distanceOf(from, die), wanted, stacks);
}

@inline function findMovesUnder(players: i32, stacks: Stacks, seat: Seat, fall: v128, playing: v128): void {
  const die = moves().die;
  const staysInBase = isZero(lookUp(ENTERS, fall));
  moves().a = canMove(players, seat, seat.a, seat.b, die, staysInBase, playing, stacks);
  moves().b = canMove(players, seat, seat.b, seat.c, die, staysInBase, playing, stacks);
  moves().c = canMove(players, seat, seat.c, seat.d, die, staysInBase, playing, stacks);
  moves().d = canMove(players, seat, seat.d, all(Place.House), die, staysInBase, playing, stacks);
}

/** The furthest place from which a pawn may play the die. */
@inline function overshootLimit(seat: Seat): v128 {
  const anywhere = all(63);
  if (rules().overshoot === Overshoot.Bounce) return anywhere;
  const exact = minus(all(Place.House), moves().die);
  if (rules().overshoot === Overshoot.Stay) return exact;
  // If even the hindmost pawn that can move would overshoot, they all may.
  const ofFirstTwo = least(ifAble(moves().a, seat.a), ifAble(moves().b, seat.b));
  const hindmost = least(ofFirstTwo, least(ifAble(moves().c, seat.c), ifAble(moves().d, seat.d)));
  return or(exact, and(below(exact, hindmost), anywhere));
}

@inline export function findMoves(players: i32, seat: Seat, fall: v128, playing: v128): void {
  moves().die = plus(fall, all(1));
  // Each call is compiled for its own rule, which spares asking it of every pawn.
  if (rules().stacks === Stacks.BlockAll) findMovesUnder(players, Stacks.BlockAll, seat, fall, playing);
  else if (rules().stacks === Stacks.Safe) findMovesUnder(players, Stacks.Safe, seat, fall, playing);
  else findMovesUnder(players, rules().stacks, seat, fall, playing);
  const limit = overshootLimit(seat);
  const a = (moves().a = unless(moves().a, below(limit, seat.a)));
  const b = (moves().b = unless(moves().b, below(limit, seat.b)));
  const c = (moves().c = unless(moves().c, below(limit, seat.c)));
  const d = (moves().d = unless(moves().d, below(limit, seat.d)));
  moves().count = minus(none(), plus(plus(a, b), plus(c, d)));
}

/** A pawn's place if it is able to move, and otherwise the highest byte. */
@inline function ifAble(able: v128, place: v128): v128 {
  return or(place, isZero(able));
}
