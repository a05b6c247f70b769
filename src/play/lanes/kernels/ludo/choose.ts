// How random and greedy-capture pick a Ludo move. A move is the place that its pawn leaves.
import { players } from '../games';
import { beginChoice, best, offerCapture } from '../strategies';
import { draw } from '../streams';
import { and, below, counting, isZero, most, none, or, unless, where } from '../vector';
import { aim, contested, onRouteOf, Rival, seatAt, victimOn } from './board';
import { moves } from './moves';

/** Draws where `drawing`; elsewhere there is at most one move, or the caller has a better one. */
@inline export function randomMove(index: i32, drawing: v128): v128 {
  const seat = seatAt(index);
  const nth = draw(index, drawing, moves().count);
  const beforeB = counting(none(), moves().a);
  const beforeC = counting(beforeB, moves().b);
  const beforeD = counting(beforeC, moves().c);
  // The pawns are in order, so the one to move is the furthest with no more than `nth` moves before it.
  const ofFirstTwo = most(seat.a, unless(seat.b, below(nth, beforeB)));
  return most(ofFirstTwo, most(unless(seat.c, below(nth, beforeC)), unless(seat.d, below(nth, beforeD))));
}

@inline function victimOf(rival: Rival, square: v128): v128 {
  return victimOn(rival.seat, onRouteOf(rival, square));
}

function offerIfCapture(index: i32, from: v128, legal: v128): void {
  const seat = seatAt(index);
  const square = contested(aim(from, moves().die));
  let victim = victimOf(seat.rival(1), square);
  if (players > 2) victim = or(victim, victimOf(seat.rival(2), square));
  if (players > 3) victim = or(victim, victimOf(seat.rival(3), square));
  offerCapture(index, from, and(legal, victim));
}

export function greedyMove(index: i32, choosing: v128): v128 {
  const seat = seatAt(index);
  beginChoice(seat.a);
  offerIfCapture(index, seat.a, moves().a);
  offerIfCapture(index, seat.b, moves().b);
  offerIfCapture(index, seat.c, moves().c);
  offerIfCapture(index, seat.d, moves().d);
  const peaceful = isZero(best().furthest);
  return where(peaceful, randomMove(index, and(choosing, peaceful)), best().move);
}
