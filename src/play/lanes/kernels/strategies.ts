// The twins of the files in strategies/, as far as they are the same in both games. Each game finds the features.
// A move is one byte, in whatever way the game likes. A `place` is a step plus 1, so that the base is 0.
import { draw } from './streams';
import { all, and, below, counting, equal, Half, isZero, minus, most, none, or, plus } from './vector';
import { sixthOf, unless, where, widen } from './vector';

/** In the order of `TWINS` in ../kernels.ts. */
export const enum Strategy { Random, GreedyCapture, SafeStack, Weighted }

/** Who holds a seat, in every lane. The weights are 16-bit, and those of yes-or-no features are times `YES`. */
@unmanaged export class Player {
  capture: v128;
  victim: v128;
  enter: v128;
  escape: v128;
  danger: v128;
  stack: v128;
  unstack: v128;
  safe: v128;
  lane: v128;
  home: v128;
  progress: v128;
  strategy: Strategy;
}

const PLAYER_BYTES = 256;
const PLAYERS = memory.data(4 * PLAYER_BYTES, 16);
const YES: i16 = 30;

@inline export function playerIn(seat: i32): Player {
  return changetype<Player>(PLAYERS + PLAYER_BYTES * seat);
}

export function setPlayer(
  seat: i32, strategy: Strategy,
  capture: i16, victim: i16, enter: i16, escape: i16, danger: i16,
  stack: i16, unstack: i16, safe: i16, lane: i16, home: i16, progress: i16,
): void {
  const player = playerIn(seat);
  player.strategy = strategy;
  player.capture = i16x8.splat(YES * capture);
  player.victim = i16x8.splat(victim);
  player.enter = i16x8.splat(YES * enter);
  player.escape = i16x8.splat(escape);
  player.danger = i16x8.splat(danger);
  player.stack = i16x8.splat(YES * stack);
  player.unstack = i16x8.splat(YES * unstack);
  player.safe = i16x8.splat(YES * safe);
  player.lane = i16x8.splat(YES * lane);
  player.home = i16x8.splat(YES * home);
  player.progress = i16x8.splat(progress);
}

/** The best of the moves offered so far. */
@unmanaged class Best {
  move: v128;
  /** For greedy-capture: the furthest victim's place or 0, and how many moves take one that far. */
  furthest: v128;
  equals: v128;
  /** For the others: its score. */
  low: v128;
  high: v128;
}

const BEST = memory.data(offsetof<Best>(), 16);

@inline export function best(): Best { return changetype<Best>(BEST); }

/** For a move that cannot be played. Every other scores more: its features add up to under 300 steps. */
@inline export function worstScore(): v128 { return i16x8.splat(i16.MIN_VALUE); }

@inline export function beginChoice(fallback: v128): void {
  best().move = fallback;
  best().furthest = none();
  best().low = worstScore();
  best().high = worstScore();
}

/** greedy-capture keeps the furthest victim, and the nth equal with chance 1/n. `victim` is a place, or 0 for none. */
export function offerCapture(seat: i32, move: v128, victim: v128): void {
  const further = below(best().furthest, victim);
  const tied = unless(equal(best().furthest, victim), isZero(victim));
  const equals = where(further, all(1), counting(best().equals, tied));
  let kept = further;
  if (v128.any_true(tied)) kept = or(kept, and(tied, isZero(draw(seat, tied, equals))));
  best().move = where(kept, move, best().move);
  best().furthest = most(best().furthest, victim);
  best().equals = equals;
}

/** safe-stack and weighted keep the highest score. The last wins a tie. */
@inline export function offerScore(move: v128, legal: v128, low: v128, high: v128): void {
  const worse = i8x16.narrow_i16x8_s(i16x8.gt_s(best().low, low), i16x8.gt_s(best().high, high));
  const kept = unless(legal, worse);
  best().move = where(kept, move, best().move);
  best().low = where(widen(kept, Half.Low), low, best().low);
  best().high = where(widen(kept, Half.High), high, best().high);
}

/** `amount` for a piece that has no `others` of its colour beside it, and less that for one that covers another. */
@inline function exposed(amount: v128, others: v128): v128 {
  return minus(and(amount, isZero(others)), and(amount, equal(others, all(1))));
}

/** The faces that hit a piece, times its step plus 10. */
@inline function sixthsAtRisk(place: v128, faces: v128, half: Half): v128 {
  return i16x8.mul(widen(faces, half), widen(plus(place, all(9)), half));
}

@inline function weightIf(mask: v128, weight: v128, half: Half): v128 {
  return and(widen(mask, half), weight);
}

const enum SafeStack { UnthreatenedStack = 3, Entering = 36, VictimsStep = 3 }

@inline function safeStackExposure(place: v128, others: v128, faces: v128, half: Half): v128 {
  const unthreatened = widen(exposed(all(SafeStack.UnthreatenedStack), others), half);
  return i16x8.add(unthreatened, sixthsAtRisk(place, exposed(faces, others), half));
}

@inline function weightedExposure(place: v128, others: v128, faces: v128, half: Half): v128 {
  return i16x8.mul(sixthOf(sixthsAtRisk(place, faces, half)), widen(exposed(all(1), others), half));
}

// The scores take the strategy apart from its player, as `by`, so that naming it gives code without branches.

/** The score for leaving `others` behind on a square that `faces` of the die would hit. */
@inline export function leaving(by: Strategy, player: Player, from: v128, others: v128, faces: v128, half: Half): v128 {
  if (by === Strategy.SafeStack) return safeStackExposure(from, others, faces, half);
  const progress = i16x8.mul(player.progress, widen(from, half));
  const escape = i16x8.mul(player.escape, weightedExposure(from, others, faces, half));
  return i16x8.add(i16x8.add(progress, escape), weightIf(equal(others, all(1)), player.unstack, half));
}

/** The score for leaving the base. */
@inline export function entering(by: Strategy, player: Player): v128 {
  return by === Strategy.SafeStack ? i16x8.splat(<i16>SafeStack.Entering) : player.enter;
}

/** The score for joining `others`, and taking the piece whose place is `victim`, if that is not 0. */
@inline export function arriving(
  by: Strategy, player: Player, to: v128, others: v128, faces: v128, victim: v128, half: Half,
): v128 {
  if (by === Strategy.SafeStack) {
    const taken = i16x8.mul(widen(victim, half), i16x8.splat(<i16>SafeStack.VictimsStep));
    return i16x8.sub(taken, safeStackExposure(to, others, faces, half));
  }
  const danger = i16x8.mul(player.danger, weightedExposure(to, others, faces, half));
  const stack = weightIf(equal(others, all(1)), player.stack, half);
  const capture = weightIf(below(none(), victim), player.capture, half);
  return i16x8.add(i16x8.add(danger, stack), i16x8.add(capture, i16x8.mul(player.victim, widen(victim, half))));
}

/** The score for coming home to `others`. To safe-stack, home is a square that nobody threatens. */
@inline export function comingHome(by: Strategy, player: Player, others: v128, half: Half): v128 {
  if (by === Strategy.Weighted) return player.home;
  return widen(minus(none(), exposed(all(SafeStack.UnthreatenedStack), others)), half);
}

/** The score for reaching a safe square, or turning into the lane. */
@inline export function sheltering(by: Strategy, player: Player, safe: v128, intoLane: v128, half: Half): v128 {
  if (by === Strategy.SafeStack) return none();
  return or(weightIf(safe, player.safe, half), weightIf(intoLane, player.lane, half));
}
