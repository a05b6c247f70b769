// The features by which safe-stack and weighted score a Ludo move.
import { players } from '../games';
import { arriving, beginChoice, best, comingHome, entering, leaving, offerScore, Player } from '../strategies';
import { sheltering, Strategy } from '../strategies';
import { all, and, below, equal, FACE, Half, isZero, least, lookUp, minus, none, or, unless, where } from '../vector';
import { widen } from '../vector';
import { aim, bounced, contested, gapToOwnStack, gapToRivalStack, isSafe, onRouteOf, pawnsOn, Place } from './board';
import { rules, Seat, Stacks, victimOn } from './board';
import { moves } from './moves';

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
  if (rules().stacks <= Stacks.BlockOpponents) gap = least(gap, gapToRivalStack(players, seat, place));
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

/** The faces that would let a seat land on one of its own places. */
@inline function facesThatHit(seat: Seat, threats: Threats, place: v128): v128 {
  const step = minus(place, all(1));
  const faces = v128.load(FACE);
  const byA = and(i8x16.swizzle(faces, minus(step, seat.a)), threats.a);
  const byB = and(i8x16.swizzle(faces, minus(step, seat.b)), threats.b);
  const byC = and(i8x16.swizzle(faces, minus(step, seat.c)), threats.c);
  const byD = and(i8x16.swizzle(faces, minus(step, seat.d)), threats.d);
  return or(or(or(byA, byB), or(byC, byD)), and(isZero(step), threats.entry));
}

@inline function scoreOfLeaving(by: Strategy, player: Player, from: v128, others: v128, faces: v128, half: Half): v128 {
  return where(widen(isZero(from), half), entering(by, player), leaving(by, player, from, others, faces, half));
}

@inline function scoreOfArriving(
  by: Strategy, player: Player, from: v128, to: v128, others: v128, faces: v128, victim: v128, half: Half,
): v128 {
  const intoLane = unless(below(all(Place.LastOnRing), to), below(all(Place.LastOnRing), from));
  const onSquare = i16x8.add(
    arriving(by, player, to, others, faces, victim, half),
    sheltering(by, player, isSafe(to), intoLane, half),
  );
  const alreadyHome = minus(others, all(4 - rules().pawns));
  return where(widen(equal(to, all(Place.House)), half), comingHome(by, player, alreadyHome, half), onSquare);
}

/** What a move would do. It is kept in memory, since V8 would otherwise hold more vectors than it has registers. */
@unmanaged class Features {
  to: v128;
  /** The pawns of its colour, and the faces that hit, on the square that it leaves and on the one that it reaches. */
  left: v128;
  dangerLeft: v128;
  met: v128;
  dangerMet: v128;
  victim: v128;
}

const FEATURES = memory.data(offsetof<Features>(), 16);
const SCORE = memory.data(32, 16);

@inline function features(): Features { return changetype<Features>(FEATURES); }

@inline function noteFeatures(seat: Seat, from: v128): void {
  const move = features();
  const to = (move.to = bounced(aim(from, moves().die)));
  move.left = minus(pawnsOn(seat, from), all(1));
  move.met = pawnsOn(seat, to);
  move.dangerLeft = move.dangerMet = move.victim = none();
  const squareLeft = contested(from);
  const squareMet = contested(to);
  for (let nth = 1; nth < players; nth++) {
    const rival = seat.rival(nth);
    const hunter = rival.seat;
    const met = onRouteOf(rival, squareMet);
    move.victim = or(move.victim, victimOn(hunter, met));
    move.dangerMet = or(move.dangerMet, facesThatHit(hunter, threatsOf(nth), met));
    move.dangerLeft = or(move.dangerLeft, facesThatHit(hunter, threatsOf(nth), onRouteOf(rival, squareLeft)));
  }
  move.dangerLeft = i8x16.popcnt(move.dangerLeft);
  move.dangerMet = i8x16.popcnt(move.dangerMet);
}

@inline function noteScore(by: Strategy, player: Player, from: v128, half: Half): void {
  const move = features();
  const score = SCORE + 16 * half;
  v128.store(score, scoreOfLeaving(by, player, from, move.left, move.dangerLeft, half));
  const arrival = scoreOfArriving(by, player, from, move.to, move.met, move.dangerMet, move.victim, half);
  v128.store(score, i16x8.add(v128.load(score), arrival));
}

@inline function offerScoreBy(by: Strategy, player: Player, from: v128, legal: v128): void {
  noteScore(by, player, from, Half.Low);
  noteScore(by, player, from, Half.High);
  offerScore(from, legal, v128.load(SCORE), v128.load(SCORE + 16));
}

function offerScored(seat: Seat, player: Player, from: v128, legal: v128): void {
  noteFeatures(seat, from);
  if (player.strategy === Strategy.SafeStack) offerScoreBy(Strategy.SafeStack, player, from, legal);
  else offerScoreBy(Strategy.Weighted, player, from, legal);
}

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
