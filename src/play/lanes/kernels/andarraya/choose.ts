// How each strategy picks an Andarraya move. Moves are in ascending order of die, then of the step that they leave.
import { arriving, beginChoice, best, comingHome, leaving, offerCapture, offerScore, Player } from '../strategies';
import { worstScore } from '../strategies';
import { draw, drawsOf } from '../streams';
import { all, and, below, counting, equal, Half, isZero, least, minus, most, none, or, plus, unless } from '../vector';
import { where, widen } from '../vector';
import { dieAt, discsOf, faceOf, facing, moveOf, playable, Step, stepBack, Track, TRACK_BYTES } from './board';

/** The step numbered `nth`, from 0, of those that a face can be played from. */
@inline function nthStep(face: v128, nth: v128): v128 {
  let from = all(Step.Last);
  // Counts down at each playable step, so it is below 0 from the nth on.
  let left = nth;
  for (let step: i32 = Step.First; step < Step.Last; step++) {
    left = plus(left, equal(and(playable()[step], face), face));
    from = plus(from, below(left, none()));
  }
  return from;
}

/** Draws where `drawing`; elsewhere there is at most one move, or the caller has a better one. */
export function randomMove(seat: i32, count: v128, drawing: v128): v128 {
  const nth = draw(drawsOf(seat), drawing, count);
  const ofMiddle = minus(nth, dieAt(0).moves);
  const ofHigh = minus(ofMiddle, dieAt(1).moves);
  const isLow = below(ofMiddle, none());
  const die = where(isLow, dieAt(0).score, where(below(ofHigh, none()), dieAt(1).score, dieAt(2).score));
  // As unsigned bytes, the negative ones are the largest.
  return moveOf(nthStep(faceOf(die), least(nth, least(ofMiddle, ofHigh))), die);
}

/** A die's first capture takes its furthest victim, so its later ones can neither win nor tie. */
function offerFirstCapture(seat: i32, rank: i32): void {
  const rival = discsOf(seat ^ 1);
  const die = dieAt(rank);
  const face = die.face;
  let opposed = none();
  let from = all(-1);
  for (let step: i32 = Step.LastShared - 1; step >= Step.First; step--) {
    opposed = stepBack(opposed, below(none(), rival[facing(step + 1)]));
    from = least(from, or(all(step), isZero(and(and(playable()[step], opposed), face))));
  }
  const victim = unless(minus(all(Step.Off), plus(from, die.score)), below(from, none()));
  offerCapture(seat, moveOf(from, die.score), victim);
}

export function greedyMove(seat: i32, dice: i32, count: v128, choosing: v128): v128 {
  beginChoice(none());
  for (let rank = 0; rank < dice; rank++) offerFirstCapture(seat, rank);
  const peaceful = isZero(best().furthest);
  return where(peaceful, randomMove(seat, count, and(choosing, peaceful)), best().move);
}

// A move's score is that of the step it leaves plus that of the step it reaches, so each is worked out once.
const SCORES = memory.data(4 * TRACK_BYTES, 64);

@inline function leavingScores(half: Half): Track { return changetype<Track>(SCORES + TRACK_BYTES * half); }
@inline function arrivingScores(half: Half): Track { return changetype<Track>(SCORES + TRACK_BYTES * (2 + half)); }

@inline function scoreStep(player: Player, step: i32, own: v128, rivals: v128, faces: v128, half: Half): void {
  const place = all(step + 1);
  const victim = and(all(facing(step) + 1), equal(rivals, all(1)));
  const leave = leaving(player, place, minus(own, all(1)), faces, half);
  const arrive = arriving(player, place, own, faces, victim, half);
  leavingScores(half)[step] = where(widen(isZero(own), half), worstScore(), leave);
  arrivingScores(half)[step] = where(widen(below(all(1), rivals), half), worstScore(), arrive);
}

/** Returns the faces that can be played from some step. */
@inline function scoreSteps(seat: i32, player: Player): v128 {
  const own = discsOf(seat);
  const rival = discsOf(seat ^ 1);
  const homeLow = comingHome(player, own[Step.Off], Half.Low);
  const homeHigh = comingHome(player, own[Step.Off], Half.High);
  for (let step: i32 = Step.Off; step < Step.Off + 6; step++) {
    arrivingScores(Half.Low)[step] = homeLow;
    arrivingScores(Half.High)[step] = homeHigh;
  }
  // The rival comes from the other end, so the faces that hit a step are its sites among the six ahead.
  let faces = none();
  let anyPlayable = none();
  for (let step: i32 = Step.Last; step >= Step.First; step--) {
    const rivals = rival[facing(step)];
    scoreStep(player, step, own[step], rivals, faces, Half.Low);
    scoreStep(player, step, own[step], rivals, faces, Half.High);
    anyPlayable = or(anyPlayable, playable()[step]);
    faces = counting(faces, below(none(), rivals));
    if (step <= Step.LastShared) faces = plus(faces, below(none(), rival[facing(step + 6)]));
  }
  return anyPlayable;
}

/** A sum that takes in `worstScore` stays below every other, since no step scores as much as a third of it. */
@inline function offerBestOf(die: i32, legal: v128): void {
  let low = worstScore();
  let high = low;
  let from = none();
  for (let step: i32 = Step.First; step <= Step.Last; step++) {
    const nextLow = i16x8.add_sat_s(leavingScores(Half.Low)[step], arrivingScores(Half.Low)[step + die]);
    const nextHigh = i16x8.add_sat_s(leavingScores(Half.High)[step], arrivingScores(Half.High)[step + die]);
    const worse = i8x16.narrow_i16x8_s(i16x8.gt_s(low, nextLow), i16x8.gt_s(high, nextHigh));
    from = most(from, unless(all(step), worse));
    low = i16x8.max_s(low, nextLow);
    high = i16x8.max_s(high, nextHigh);
  }
  offerScore(moveOf(from, all(die)), legal, low, high);
}

/** For safe-stack and weighted. The lanes hold different dice, so all six faces are tried. */
export function bestScoredMove(seat: i32, dice: i32, player: Player): v128 {
  let inHand = none();
  for (let rank = 0; rank < dice; rank++) inHand = or(inHand, dieAt(rank).face);
  const faces = and(inHand, scoreSteps(seat, player));
  beginChoice(none());
  for (let die = 1; die <= 6; die++) offerBestOf(die, below(none(), and(faces, all(1 << (die - 1)))));
  return best().move;
}
