// A turn of Andarraya. Turns alternate and the first seat always starts, so the lanes keep in step by themselves.
import { Count, count, countCast, countChoice, cutShort, passTurn, playGames, toMove, win } from '../games';
import { playerIn, Strategy } from '../strategies';
import { diceOf, draw } from '../streams';
import { all, and, below, counting, equal, isZero, least, minus, most, none, or, plus, sixthOf } from '../vector';
import { unless, where } from '../vector';
import { dieAt, dieOf, DISCS, discsOf, facing, findMoves, fromOf, setOutDiscs, Step } from './board';
import { bestScoredMove, greedyMove, randomMove } from './choose';

// As in src/games/andarraya/rules.ts.
const enum Ending { BorneOff, QuadrantFull, Stuck }
const enum Stuck { Loses, Passes }

let stuckRule = Stuck.Loses;
let diceInRoll = 3;

export function setAndarrayaRules(stuck: Stuck, dice: i32): void {
  stuckRule = stuck;
  diceInRoll = dice;
}

@inline function dividedBySix(bytes: v128): v128 {
  return i8x16.narrow_i16x8_u(sixthOf(i16x8.extend_low_i8x16_u(bytes)), sixthOf(i16x8.extend_high_i8x16_u(bytes)));
}

/** The score that the last digit of a number in base 6 stands for, given the number without that digit. */
@inline function lastScore(number: v128, rest: v128): v128 {
  const twice = plus(rest, rest);
  return plus(minus(number, plus(twice, plus(twice, twice))), all(1));
}

/** One draw gives all the dice, as its digits in base 6. */
function roll(seat: i32, casting: v128): void {
  const fall = draw(diceOf(seat), casting, all(diceInRoll === 3 ? 216 : 36));
  const sixes = dividedBySix(fall);
  const thirtySixes = dividedBySix(sixes);
  const first = lastScore(fall, sixes);
  const second = lastScore(sixes, thirtySixes);
  // With two dice, the third sorts last and is never played.
  const third = diceInRoll === 3 ? plus(thirtySixes, all(1)) : all(6);
  dieAt(0).score = least(least(first, second), third);
  dieAt(1).score = most(least(first, second), least(most(first, second), third));
  dieAt(2).score = most(most(first, second), third);
}

@inline function useDie(die: v128): void {
  const low = dieAt(0).score;
  const middle = dieAt(1).score;
  dieAt(0).score = where(below(low, die), low, middle);
  dieAt(1).score = where(below(middle, die), middle, dieAt(2).score);
}

/** Lifts the rival's lone disc from where the mover lands, and returns the lanes in which there was one. */
@inline function hit(seat: i32, to: v128): v128 {
  const rival = discsOf(seat ^ 1);
  let lifted = none();
  for (let step: i32 = Step.First + 1; step <= Step.LastShared; step++) {
    const here = equal(to, all(step));
    const discs = rival[facing(step)];
    lifted = or(lifted, and(discs, here));
    rival[facing(step)] = unless(discs, here);
  }
  return below(none(), lifted);
}

/** Puts a hit disc on the first free site of its start quadrant, and returns the lanes in which there is none. */
@inline function giveRefuge(seat: i32, to: v128, hits: v128): v128 {
  const own = discsOf(seat);
  const rival = discsOf(seat ^ 1);
  let homeless = hits;
  for (let step: i32 = Step.First; step <= Step.LastRefuge; step++) {
    const placed = and(homeless, unless(isZero(own[facing(step)]), equal(to, all(facing(step)))));
    rival[step] = counting(rival[step], placed);
    homeless = unless(homeless, placed);
  }
  return homeless;
}

@inline function moveDisc(seat: i32, from: v128, to: v128): void {
  const own = discsOf(seat);
  for (let step: i32 = Step.First; step <= Step.Off; step++) {
    const here = all(step);
    own[step] = minus(plus(own[step], equal(from, here)), equal(to, here));
  }
}

@inline function chooseMove(seat: i32, dice: i32, moves: v128, choosing: v128): v128 {
  const player = playerIn(seat);
  if (player.strategy === Strategy.Random) return randomMove(seat, moves, choosing);
  if (player.strategy === Strategy.GreedyCapture) return greedyMove(seat, dice, moves, choosing);
  return bestScoredMove(seat, dice, player);
}

/** Plays a move, and returns the lanes in which it wins. */
function playMove(seat: i32, move: v128): v128 {
  const from = fromOf(move);
  const die = dieOf(move);
  const to = least(plus(from, die), all(Step.Off));
  const hits = hit(seat, to);
  count(Count.Captures, hits);
  // The victim is placed first, since the moving disc still counts as standing where it came from.
  const quadrantFull = giveRefuge(seat, to, hits);
  moveDisc(seat, from, to);
  useDie(die);
  const borneOff = unless(equal(discsOf(seat)[Step.Off], all(DISCS)), isZero(move));
  win(quadrantFull, seat, Ending.QuadrantFull);
  win(borneOff, seat, Ending.BorneOff);
  return or(quadrantFull, borneOff);
}

function movesWith(seat: i32, dice: i32, playing: v128): v128 {
  // Each call is compiled for its own number of dice.
  if (dice === 3) return findMoves(seat, 3, playing);
  return dice === 2 ? findMoves(seat, 2, playing) : findMoves(seat, 1, playing);
}

function playTurn(seat: i32): void {
  const casting = toMove(seat);
  roll(seat, casting);
  count(Count.Turns, casting);
  passTurn(casting, seat ^ 1);
  cutShort(countCast(casting));
  let playing = casting;
  let chose = none();
  for (let dice = diceInRoll; dice > 0; dice--) {
    const moves = movesWith(seat, dice, playing);
    const stuck = and(playing, isZero(moves));
    if (dice === diceInRoll) {
      count(Count.LostCasts, stuck);
      if (stuckRule === Stuck.Loses) win(stuck, seat ^ 1, Ending.Stuck);
    }
    playing = unless(playing, stuck);
    const choosing = countChoice(moves);
    chose = or(chose, choosing);
    playing = unless(playing, playMove(seat, and(playing, chooseMove(seat, dice, moves, choosing))));
  }
  count(Count.ChoiceCasts, chose);
}

/** A turn offers at most 45 + 30 + 15 moves, so a byte can count those of two. */
function playStretch(): void {
  playTurn(0);
  playTurn(1);
}

export function playAndarraya(firstRow: usize): void {
  // There are at most 45 moves, and 2^23 leaves 32 over from 36 and from 216.
  playGames(firstRow, 45, setOutDiscs, playStretch);
}
