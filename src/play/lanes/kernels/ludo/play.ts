// A cast of Ludo. The lanes go round the seats together, so nothing is gathered from lane to lane.
import { Count, count, countCast, countChoice, cutShort, passTurn, players, playGames, toMove, win } from '../games';
import { playerIn, Strategy } from '../strategies';
import { throwDice } from '../streams';
import { all, and, below, equal, isZero, least, lookUp, minus, most, none, or, plus } from '../vector';
import { unless, where } from '../vector';
import { aim, Bonus, bounced, contested, ENTERS, gapToOwnStack, gapToRivalStack, noteStacks, onRouteOf } from './board';
import { distanceOf, Overshoot, Place, Rival, rivalStackOn, rules, Seat, seatAt, setOutPawns, Sixes, Stacks } from './board';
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

@inline function findMoves(players: i32, seat: Seat, fall: v128, playing: v128): void {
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

@inline function captureOne(players: i32, seat: Seat, square: v128): v128 {
  let taken = captureFrom(seat.rival(1), square);
  if (players > 2) taken = or(taken, captureFrom(seat.rival(2), square));
  if (players > 3) taken = or(taken, captureFrom(seat.rival(3), square));
  count(Count.Captures, taken);
  return taken;
}

/** Under `stacks=captured`, the rest of a stack follows its first pawn. */
function captureTheRest(seat: Seat, square: v128): void {
  while (v128.any_true(captureOne(players, seat, square))) {}
}

@inline function earnsCast(six: v128, captured: v128, landed: v128): v128 {
  let earned = six;
  if (rules().bonus & Bonus.Capture) earned = or(earned, captured);
  if (rules().bonus & Bonus.Home) earned = or(earned, equal(landed, all(Place.House)));
  return earned;
}

@inline function castAmong(players: i32, index: i32): void {
  const seat = seatAt(index);
  const casting = toMove(index);
  const fall = throwDice(index, casting, 6);
  const six = equal(fall, all(5));
  const forfeited = rules().sixes === Sixes.ThirdForfeits ? thirdSix(casting, six) : none();
  findMoves(players, seat, fall, unless(casting, forfeited));
  const stuck = isZero(moves().count);
  const choosing = countChoice(moves().count);
  count(Count.ChoiceCasts, choosing);
  count(Count.LostCasts, and(casting, stuck));

  const from = chooseMove(index, choosing);
  const landed = unless(bounced(aim(from, moves().die)), stuck);
  movePawn(seat, from, or(landed, and(from, stuck)));
  const square = contested(landed);
  const captured = captureOne(players, seat, square);
  if (rules().stacks === Stacks.Captured) captureTheRest(seat, square);
  else noteStacks(players, seat);

  const turnEnds = or(unless(casting, earnsCast(six, captured, landed)), forfeited);
  const won = and(casting, equal(seat.a, all(Place.House)));
  const last = countCast(casting);
  count(Count.Turns, or(turnEnds, or(won, last)));
  passTurn(turnEnds, index + 1 === players ? 0 : index + 1);
  cutShort(last);
  win(won, index, 0);
}

function cast(seat: i32): void {
  if (players === 4) castAmong(4, seat);
  else if (players === 3) castAmong(3, seat);
  else castAmong(2, seat);
}

function setOut(lanes: v128): void {
  setOutPawns(lanes);
  v128.store(SIXES, unless(v128.load(SIXES), lanes));
}

/** Longer stretches leave finished lanes idle, and shorter ones refill more often. */
const ROUNDS_A_STRETCH = 6;

function playStretch(): void {
  for (let round = 0; round < ROUNDS_A_STRETCH; round++) {
    for (let seat = 0; seat < players; seat++) cast(seat);
  }
}

export function playLudo(firstRow: usize): void {
  // Ludo draws below 2, 3, 4 and 6, and none of them leaves more than 2 over from 2^23.
  playGames(firstRow, 2, setOut, playStretch);
}
