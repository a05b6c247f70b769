// A cast of Ludo. The lanes go round the seats together, so nothing is gathered from lane to lane.
import { Count, count, countCast, countChoice, cutShort, passTurn, players, playGames, toMove, win } from '../games';
import { playerIn, Strategy } from '../strategies';
import { throwDice } from '../streams';
import { all, and, below, equal, isZero, least, most, none, or, plus, unless, where } from '../vector';
import { aim, Bonus, bounced, contested, noteStacks, onRouteOf, Place, Rival, rules, Seat, seatAt } from './board';
import { setOutPawns, Sixes, Stacks } from './board';
import { greedyMove, randomMove } from './choose';
import { findMoves, moves } from './moves';
import { bestScoredMove } from './score';

/** The 6s just cast in a row, where the rules count them. */
const SIXES = memory.data(16, 16);

/** Counts a run of 6s, and returns the lanes in which this is the third. */
@inline function thirdSix(casting: v128, six: v128): v128 {
  const run = where(casting, and(plus(v128.load(SIXES), all(1)), six), v128.load(SIXES));
  const third = equal(run, all(3));
  v128.store(SIXES, unless(run, third));
  return third;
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
