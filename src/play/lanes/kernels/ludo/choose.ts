// How each strategy picks a Ludo move. A move is the place that its pawn leaves.
import { players } from '../games';
import { arriving, beginChoice, best, comingHome, entering, leaving, offerCapture, offerScore } from '../strategies';
import { Player, sheltering } from '../strategies';
import { draw, drawsOf } from '../streams';
import { all, and, below, counting, equal, FACE, Half, isZero, least, lookUp, minus, most, none } from '../vector';
import { or, unless, where, widen } from '../vector';
import { aim, bounced, contested, gapToOwnStack, gapToRivalStack, isSafe, onRouteOf, pawnsOn, Place } from './board';
import { Rival, rules, Seat, seatAt, Stacks } from './board';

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

/** Draws where `drawing`; elsewhere there is at most one move, or the caller has a better one. */
@inline export function randomMove(index: i32, drawing: v128): v128 {
  const seat = seatAt(index);
  const nth = draw(drawsOf(index), drawing, moves().count);
  const beforeB = counting(none(), moves().a);
  const beforeC = counting(beforeB, moves().b);
  const beforeD = counting(beforeC, moves().c);
  // The pawns are in order, so the one to move is the furthest with no more than `nth` moves before it.
  const ofFirstTwo = most(seat.a, unless(seat.b, below(nth, beforeB)));
  return most(ofFirstTwo, most(unless(seat.c, below(nth, beforeC)), unless(seat.d, below(nth, beforeD))));
}

@inline function victimOf(rival: Rival, square: v128): v128 {
  const seat = rival.seat;
  const place = onRouteOf(rival, square);
  return and(place, or(or(equal(seat.a, place), equal(seat.b, place)), or(equal(seat.c, place), equal(seat.d, place))));
}

/** The place, on its own route, of the pawn that landing on a contested square would capture, or 0. */
@inline function victimOn(seat: Seat, square: v128): v128 {
  let victim = victimOf(seat.rival(1), square);
  if (players > 2) victim = or(victim, victimOf(seat.rival(2), square));
  if (players > 3) victim = or(victim, victimOf(seat.rival(3), square));
  return victim;
}

function offerIfCapture(index: i32, from: v128, legal: v128): void {
  offerCapture(index, from, and(legal, victimOn(seatAt(index), contested(aim(from, moves().die)))));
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

/** For each pawn of a rival, the faces that no stack keeps it from playing; and those that would bring one out. */
@unmanaged class Threats {
  a: v128;
  b: v128;
  c: v128;
  d: v128;
  entry: v128;
}

const THREATS = memory.data(4 * offsetof<Threats>(), 16);
/** At index `gap`, the faces from 1 to `gap + 1`. */
const FACES_WITHIN = memory.data<u8>([1, 3, 7, 15, 31, 63, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 16);

@inline function threatsOf(nth: i32): Threats { return changetype<Threats>(THREATS + offsetof<Threats>() * nth); }

/** A threat reaches a stack's own square, since `risk` asks about a lone pawn there, but does not pass it. */
@inline function freeFaces(seat: Seat, place: v128): v128 {
  let gap = all(5);
  if (rules().stacks <= Stacks.BlockOpponents) gap = least(gap, gapToRivalStack(seat, place));
  if (rules().stacks === Stacks.BlockAll) gap = least(gap, gapToOwnStack(seat, place));
  return unless(lookUp(FACES_WITHIN, gap), isZero(place));
}

function noteThreats(seat: Seat, threats: Threats): void {
  threats.a = freeFaces(seat, seat.a);
  threats.b = freeFaces(seat, seat.b);
  threats.c = freeFaces(seat, seat.c);
  threats.d = freeFaces(seat, seat.d);
  threats.entry = and(isZero(seat.a), all(rules().entryFaces));
}

@inline function facesFrom(rival: Rival, threats: Threats, square: v128): v128 {
  const seat = rival.seat;
  const step = minus(onRouteOf(rival, square), all(1));
  const byA = and(lookUp(FACE, minus(step, seat.a)), threats.a);
  const byB = and(lookUp(FACE, minus(step, seat.b)), threats.b);
  const byC = and(lookUp(FACE, minus(step, seat.c)), threats.c);
  const byD = and(lookUp(FACE, minus(step, seat.d)), threats.d);
  return or(or(or(byA, byB), or(byC, byD)), and(isZero(step), threats.entry));
}

/** How many faces of the die would let some opponent land on a contested square. */
@inline function facesThatHit(seat: Seat, square: v128): v128 {
  let faces = facesFrom(seat.rival(1), threatsOf(1), square);
  if (players > 2) faces = or(faces, facesFrom(seat.rival(2), threatsOf(2), square));
  if (players > 3) faces = or(faces, facesFrom(seat.rival(3), threatsOf(3), square));
  return i8x16.popcnt(faces);
}

@inline function scoreOfLeaving(player: Player, from: v128, others: v128, faces: v128, half: Half): v128 {
  return where(widen(isZero(from), half), entering(player), leaving(player, from, others, faces, half));
}

@inline function scoreOfArriving(
  player: Player, from: v128, to: v128, others: v128, faces: v128, victim: v128, half: Half,
): v128 {
  const intoLane = unless(below(all(Place.LastOnRing), to), below(all(Place.LastOnRing), from));
  const onSquare = i16x8.add(
    arriving(player, to, others, faces, victim, half),
    sheltering(player, isSafe(to), intoLane, half),
  );
  const alreadyHome = minus(others, all(4 - rules().pawns));
  return where(widen(equal(to, all(Place.House)), half), comingHome(player, alreadyHome, half), onSquare);
}

function offerScored(seat: Seat, player: Player, from: v128, legal: v128): void {
  const left = minus(pawnsOn(seat, from), all(1));
  const dangerLeft = facesThatHit(seat, contested(from));
  const low = scoreOfLeaving(player, from, left, dangerLeft, Half.Low);
  const high = scoreOfLeaving(player, from, left, dangerLeft, Half.High);
  const to = bounced(aim(from, moves().die));
  const square = contested(to);
  const met = pawnsOn(seat, to);
  const dangerMet = facesThatHit(seat, square);
  const victim = victimOn(seat, square);
  offerScore(
    from,
    legal,
    i16x8.add(low, scoreOfArriving(player, from, to, met, dangerMet, victim, Half.Low)),
    i16x8.add(high, scoreOfArriving(player, from, to, met, dangerMet, victim, Half.High)),
  );
}

/** For safe-stack and weighted. */
export function bestScoredMove(seat: Seat, player: Player): v128 {
  for (let nth = 1; nth < players; nth++) noteThreats(seat.rival(nth).seat, threatsOf(nth));
  const pawns = rules().pawns;
  beginChoice(seat.a);
  offerScored(seat, player, seat.a, moves().a);
  if (pawns > 1) offerScored(seat, player, seat.b, moves().b);
  if (pawns > 2) offerScored(seat, player, seat.c, moves().c);
  if (pawns > 3) offerScored(seat, player, seat.d, moves().d);
  return best().move;
}
