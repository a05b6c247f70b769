// A turn of Andarraya. Turns alternate and the first seat always starts, so the lanes keep in step by themselves.
import { Count, count, countCast, countChoice, cutShort, passTurn, playGames, toMove, win } from '../games';
import { playerIn, Strategy } from '../strategies';
import { throwDice } from '../streams';
import { all, and, below, counting, equal, isZero, least, minus, most, none, or, plus, sixthOf } from '../vector';
import { unless, where } from '../vector';
import { dieAt, dieOf, DISCS, facing, findMoves, fromOf, own, rivals, setOutDiscs, setOwn, setRivals } from './board';
import { Step, turnBoard } from './board';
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
  const fall = throwDice(seat, casting, diceInRoll === 3 ? 216 : 36);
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

/** Moves a disc, and lifts the rival's lone one from where it lands. Returns the lanes in which there was one. */
@inline function moveDisc(from: v128, to: v128): v128 {
  let lifted = none();
  for (let step: i32 = Step.First; step <= Step.LastShared; step++) {
    const landing = equal(to, all(step));
    const there = rivals(step);
    setOwn(step, minus(plus(own(step), equal(from, all(step))), landing));
    setRivals(step, unless(there, landing));
    lifted = or(lifted, and(there, landing));
  }
  for (let step: i32 = Step.LastShared + 1; step <= Step.Off; step++) {
    const here = all(step);
    setOwn(step, minus(plus(own(step), equal(from, here)), equal(to, here)));
  }
  return below(none(), lifted);
}

/**
 * Puts a hit disc on the first site of its start quadrant that the mover does not hold, and returns the lanes in
 * which there is none. The moving disc counts as standing both where it came from and where it landed.
 */
@inline function giveRefuge(from: v128, hits: v128): v128 {
  let homeless = hits;
  for (let step = facing(Step.First); step >= facing(Step.LastRefuge); step--) {
    const placed = and(homeless, isZero(or(own(step), equal(from, all(step)))));
    setRivals(step, counting(rivals(step), placed));
    homeless = v128.xor(homeless, placed);
  }
  return homeless;
}

@inline function chooseMove(seat: i32, dice: i32, moves: v128, choosing: v128): v128 {
  const player = playerIn(seat);
  if (player.strategy === Strategy.Random) return randomMove(seat, moves, choosing);
  if (player.strategy === Strategy.GreedyCapture) return greedyMove(seat, dice, moves, choosing);
  return bestScoredMove(dice, player);
}

/** Plays a move, and returns the lanes in which it wins. */
function playMove(seat: i32, move: v128): v128 {
  const from = fromOf(move);
  const die = dieOf(move);
  const to = least(plus(from, die), all(Step.Off));
  const hits = moveDisc(from, to);
  count(Count.Captures, hits);
  const quadrantFull = giveRefuge(from, hits);
  useDie(die);
  const borneOff = unless(equal(own(Step.Off), all(DISCS)), isZero(move));
  win(quadrantFull, seat, Ending.QuadrantFull);
  win(borneOff, seat, Ending.BorneOff);
  return or(quadrantFull, borneOff);
}

function movesWith(dice: i32, playing: v128): v128 {
  // Each call is compiled for its own number of dice.
  if (dice === 3) return findMoves(3, playing);
  return dice === 2 ? findMoves(2, playing) : findMoves(1, playing);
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
    const moves = movesWith(dice, playing);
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
  turnBoard();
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
