// A cast of Ludo. The lanes go round the seats together, so nothing is gathered from lane to lane.
import { Count, count, countCast, countChoice, cutShort, passTurn, players, playGames, toMove, win } from '../games';
import { playerIn, Strategy } from '../strategies';
import { diceOf, draw } from '../streams';
import { all, and, below, equal, isZero, least, lookUp, minus, most, none, or, plus } from '../vector';
import { unless, where } from '../vector';
import { aim, Bonus, bounced, contested, ENTERS, gapToOwnStack, gapToRivalStack, noteStacks, onRouteOf } from './board';
import { Overshoot, Place, Rival, rivalStackOn, rules, Seat, seatAt, setOutPawns, Sixes, Stacks } from './board';
import { bestScoredMove, greedyMove, moves, randomMove } from './choose';

/** The 6s just cast in a row, where the rules count them. */
const SIXES = memory.data(16, 16);

/** Counts a run of 6s, and returns the lanes in which this is the third. */
@inline function thirdSix(casting: v128, six: v128): v128 {
  const run = where(casting, and(plus(v128.load(SIXES), all(1)), six), v128.load(SIXES));
  const third = equal(run, all(3));
  v128.store(SIXES, unless(run, third));
  return third;
}

/** Whether no stack stops a pawn on its way. It may land on its own colour's, but on no other. */
@inline function isClear(seat: Seat, from: v128, aimedAt: v128, wanted: v128): v128 {
  const stacks = rules().stacks;
  if (stacks === Stacks.Captured) return wanted;
  if (stacks === Stacks.Safe) return unless(wanted, rivalStackOn(seat, aimedAt));
  let run = gapToRivalStack(seat, from);
  if (stacks === Stacks.BlockAll) run = least(run, i8x16.add_sat_u(gapToOwnStack(seat, from), all(1)));
  const distance = minus(aimedAt, from);
  return and(wanted, equal(least(run, distance), distance));
}

/** Whether a pawn can move, overshooting aside. It must be behind the `next` one, so that a stack gives one move. */
@inline function canMove(seat: Seat, from: v128, next: v128, die: v128, staysInBase: v128, playing: v128): v128 {
  const wanted = unless(and(playing, below(from, next)), and(isZero(from), staysInBase));
  return isClear(seat, from, aim(from, die), wanted);
}

@inline function findMoves(seat: Seat, fall: v128, playing: v128): void {
  const die = plus(fall, all(1));
  const staysInBase = isZero(lookUp(ENTERS, fall));
  let a = canMove(seat, seat.a, seat.b, die, staysInBase, playing);
  let b = canMove(seat, seat.b, seat.c, die, staysInBase, playing);
  let c = canMove(seat, seat.c, seat.d, die, staysInBase, playing);
  let d = canMove(seat, seat.d, all(Place.House), die, staysInBase, playing);
  if (rules().overshoot !== Overshoot.Bounce) {
    let furthest = minus(all(Place.House), die);
    if (rules().overshoot === Overshoot.BounceIfForced) {
      // If even the hindmost pawn that can move would overshoot, they all may.
      const hindmost = least(least(ifAble(a, seat.a), ifAble(b, seat.b)), least(ifAble(c, seat.c), ifAble(d, seat.d)));
      furthest = or(furthest, and(below(furthest, hindmost), all(63)));
    }
    a = unless(a, below(furthest, seat.a));
    b = unless(b, below(furthest, seat.b));
    c = unless(c, below(furthest, seat.c));
    d = unless(d, below(furthest, seat.d));
  }
  moves().a = a;
  moves().b = b;
  moves().c = c;
  moves().d = d;
  moves().count = minus(none(), plus(plus(a, b), plus(c, d)));
  moves().die = die;
}

/** A pawn's place if it is able to move, and otherwise the highest byte. */
@inline function ifAble(able: v128, place: v128): v128 {
  return or(place, isZero(able));
}

@inline function chooseMove(index: i32, choosing: v128): v128 {
  const player = playerIn(index);
  if (player.strategy === Strategy.Random) return randomMove(index, choosing);
  if (player.strategy === Strategy.GreedyCapture) return greedyMove(index, choosing);
  return bestScoredMove(seatAt(index), player);
}

/** Takes one pawn off `from` and sorts it back in on `to`. */
@inline function movePawn(seat: Seat, from: v128, to: v128): void {
  const first = most(seat.a, unless(seat.b, below(seat.a, from)));
  const second = most(seat.b, unless(seat.c, below(seat.b, from)));
  const third = most(seat.c, unless(seat.d, below(seat.c, from)));
  seat.a = least(first, to);
  seat.b = least(most(first, to), second);
  seat.c = least(most(second, to), third);
  seat.d = most(third, to);
}

/** Sends one of a rival's pawns on a contested square to its base. Returns the lanes in which there was one. */
@inline function captureFrom(rival: Rival, square: v128): v128 {
  const seat = rival.seat;
  const there = onRouteOf(rival, square);
  const place = or(there, isZero(there));
  const a = seat.a, b = seat.b, c = seat.c, d = seat.d;
  // Each pawn behind the victim moves up one in the order.
  const fromD = equal(d, place);
  const fromC = or(fromD, equal(c, place));
  const fromB = or(fromC, equal(b, place));
  const taken = or(fromB, equal(a, place));
  seat.d = most(c, unless(d, fromD));
  seat.c = most(b, unless(c, fromC));
  seat.b = most(a, unless(b, fromB));
  seat.a = unless(a, taken);
  return taken;
}

@inline function captureOne(seat: Seat, square: v128): v128 {
  let taken = captureFrom(seat.rival(1), square);
  if (players > 2) taken = or(taken, captureFrom(seat.rival(2), square));
  if (players > 3) taken = or(taken, captureFrom(seat.rival(3), square));
  count(Count.Captures, taken);
  return taken;
}

/** Under `stacks=captured`, the rest of a stack follows its first pawn. */
function captureTheRest(seat: Seat, square: v128): void {
  while (v128.any_true(captureOne(seat, square))) {}
}

@inline function earnsCast(six: v128, captured: v128, landed: v128): v128 {
  let earned = six;
  if (rules().bonus & Bonus.Capture) earned = or(earned, captured);
  if (rules().bonus & Bonus.Home) earned = or(earned, equal(landed, all(Place.House)));
  return earned;
}

function cast(index: i32, next: i32): void {
  const seat = seatAt(index);
  const casting = toMove(index);
  const fall = draw(diceOf(index), casting, all(6));
  const six = equal(fall, all(5));
  const forfeited = rules().sixes === Sixes.ThirdForfeits ? thirdSix(casting, six) : none();
  findMoves(seat, fall, unless(casting, forfeited));
  const stuck = isZero(moves().count);
  const choosing = countChoice(moves().count);
  count(Count.ChoiceCasts, choosing);
  count(Count.LostCasts, and(casting, stuck));

  const from = chooseMove(index, choosing);
  const landed = unless(bounced(aim(from, moves().die)), stuck);
  movePawn(seat, from, or(landed, and(from, stuck)));
  const square = contested(landed);
  const captured = captureOne(seat, square);
  if (rules().stacks === Stacks.Captured) captureTheRest(seat, square);
  else noteStacks(seat);

  const turnEnds = or(unless(casting, earnsCast(six, captured, landed)), forfeited);
  const won = and(casting, equal(seat.a, all(Place.House)));
  const last = countCast(casting);
  count(Count.Turns, or(turnEnds, or(won, last)));
  passTurn(turnEnds, next);
  cutShort(last);
  win(won, index, 0);
}

function setOut(lanes: v128): void {
  setOutPawns(lanes);
  v128.store(SIXES, unless(v128.load(SIXES), lanes));
}

/** Longer stretches leave finished lanes idle, and shorter ones refill more often. */
const CASTS_A_STRETCH = 12;

function playStretch(): void {
  let seat = 0;
  for (let casts = 0; casts < CASTS_A_STRETCH; casts++) {
    const next = seat + 1 === players ? 0 : seat + 1;
    cast(seat, next);
    seat = next;
  }
}

export function playLudo(firstRow: usize): void {
  // Ludo draws below 2, 3, 4 and 6, and none of them leaves more than 2 over from 2^23.
  playGames(firstRow, 2, setOut, playStretch);
}
