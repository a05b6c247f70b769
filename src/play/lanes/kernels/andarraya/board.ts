// Sixteen Andarraya boards, as the player to move sees them: for each step of its track, vectors that count discs.
import { all, and, below, equal, FACE, isZero, lookUp, minus, none, or, plus, unless, where } from '../vector';

export const enum Step {
  /** The start quadrant. No disc is ever behind it. */
  First = 6,
  LastRefuge = 11,
  /** The tracks run against each other, so this is the rival's `First`, and no disc beyond it meets another. */
  LastShared = 17,
  Last = 23,
  Off = 24,
}

export const DISCS = 15;

/** Room for a vector on each step, and on those that a die can reach beyond the track. */
export const TRACK_BYTES = 16 * 32;
const OWN = memory.data(TRACK_BYTES, 64);
/** The rival's discs are held by the mover's steps too. Those borne off are on `Step.Off`. */
const RIVAL = memory.data(TRACK_BYTES, 64);

@inline export function own(step: i32): v128 { return v128.load(16 * step, OWN); }
@inline export function rivals(step: i32): v128 { return v128.load(16 * step, RIVAL); }
@inline export function rivalsAhead(step: i32): v128 { return v128.load(16 * step, RIVAL + 16); }
@inline export function setOwn(step: i32, discs: v128): void { v128.store(16 * step, discs, OWN); }
@inline export function setRivals(step: i32, discs: v128): void { v128.store(16 * step, discs, RIVAL); }

/** The other player's step on the same site. */
@inline export function facing(step: i32): i32 { return Step.Last - step; }

@inline function swap(ownStep: i32, rivalStep: i32): void {
  const discs = own(ownStep);
  setOwn(ownStep, rivals(rivalStep));
  setRivals(rivalStep, discs);
}

/** Makes the rival the mover, in every lane. */
export function turnBoard(): void {
  for (let step: i32 = Step.First; step <= Step.Last; step++) swap(step, facing(step));
  swap(Step.Off, Step.Off);
}

@inline function setOutPile(lanes: v128, step: i32, discs: i32): void {
  setOwn(step, where(lanes, all(discs), own(step)));
  setRivals(facing(step), where(lanes, all(discs), rivals(facing(step))));
}

export function setOutDiscs(lanes: v128): void {
  for (let step = 0; step <= Step.Off; step++) {
    setOwn(step, unless(own(step), lanes));
    setRivals(step, unless(rivals(step), lanes));
  }
  setOutPile(lanes, 7, 13);
  setOutPile(lanes, 11, 2);
}

/** One of the dice in hand. */
@unmanaged export class Die {
  score: v128;
  /** Its face as a set, which is empty if it equals the die before it, or the lane is not playing. */
  face: v128;
  /** How many moves it has. */
  moves: v128;
}

const HAND = memory.data(3 * offsetof<Die>(), 16);
const PLAYABLE = memory.data(TRACK_BYTES, 64);

/** The dice in hand are in ascending order. */
@inline export function dieAt(rank: i32): Die { return changetype<Die>(HAND + offsetof<Die>() * rank); }

/** For each step, the faces that the mover can play from it. */
@inline export function playable(step: i32): v128 { return v128.load(16 * step, PLAYABLE); }
@inline function setPlayable(step: i32, faces: v128): void { v128.store(16 * step, faces, PLAYABLE); }

@inline export function faceOf(score: v128): v128 { return lookUp(FACE, minus(score, all(1))); }

/** A set of faces as seen from one step further back, with face 1 added where the mask says so. */
@inline export function stepBack(faces: v128, mask: v128): v128 {
  return minus(plus(faces, faces), mask);
}

/** Equal dice give the same moves, so only the first of them counts. */
@inline function noteFace(rank: i32, playing: v128): v128 {
  const score = dieAt(rank).score;
  const face = and(faceOf(score), rank === 0 ? playing : unless(playing, equal(score, dieAt(rank - 1).score)));
  dieAt(rank).face = face;
  return face;
}

/** Fills in `playable` and the moves of each of the `dice` in hand, and returns how many there are in all. */
@inline export function findMoves(dice: i32, playing: v128): v128 {
  const low = noteFace(0, playing);
  const middle = dice > 1 ? noteFace(1, playing) : none();
  const high = dice > 2 ? noteFace(2, playing) : none();
  // Each count starts at all the steps, and loses those that the die cannot be played from.
  let byLow = all(Step.Off - Step.First);
  for (let step: i32 = Step.Last; step >= Step.LastShared; step--) {
    const empty = isZero(own(step));
    setPlayable(step, isZero(empty));
    byLow = plus(byLow, empty);
  }
  let byMiddle = byLow;
  let byHigh = byLow;
  const one = all(1);
  let closed = none();
  for (let step: i32 = Step.LastShared - 1; step >= Step.First; step--) {
    closed = stepBack(closed, below(one, rivalsAhead(step)));
    const faces = unless(below(none(), own(step)), closed);
    setPlayable(step, faces);
    byLow = plus(byLow, isZero(and(faces, low)));
    if (dice > 1) byMiddle = plus(byMiddle, isZero(and(faces, middle)));
    if (dice > 2) byHigh = plus(byHigh, isZero(and(faces, high)));
  }
  dieAt(0).moves = unless(byLow, isZero(low));
  dieAt(1).moves = unless(byMiddle, isZero(middle));
  dieAt(2).moves = unless(byHigh, isZero(high));
  return plus(plus(dieAt(0).moves, dieAt(1).moves), dieAt(2).moves);
}

// A move is one byte: the step that it leaves, and above that its die. No move is 0.
@inline export function moveOf(from: v128, die: v128): v128 { return or(from, i16x8.shl(die, 5)); }
@inline export function fromOf(move: v128): v128 { return and(move, all(31)); }
@inline export function dieOf(move: v128): v128 { return and(i16x8.shr_u(move, 5), all(7)); }
