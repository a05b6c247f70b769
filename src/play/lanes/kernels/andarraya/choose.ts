// How each strategy picks an Andarraya move. Moves are in ascending order of die, then of the step that they leave.
import { arriving, beginChoice, best, comingHome, leaving, offerCapture, offerScore, Player } from '../strategies';
import { worstScore } from '../strategies';
import { draw } from '../streams';
import { all, and, below, counting, equal, Half, isZero, least, minus, most, none, or, plus, unless } from '../vector';
import { where, widen } from '../vector';
import { dieAt, faceOf, facing, moveOf, own, playable, rivals, rivalsAhead, Step, stepBack } from './board';
import { TRACK_BYTES } from './board';

/** The step numbered `nth`, from 0, of those that a face can be played from. */
@inline function nthStep(face: v128, nth: v128): v128 {
  let from = all(Step.Last);
  // Counts down at each playable step, so it is below 0 from the nth on.
  let left = nth;
  for (let step: i32 = Step.First; step < Step.Last; step++) {
    left = plus(left, equal(and(playable(step), face), face));
    from = plus(from, below(left, none()));
  }
  return from;
}

/** Draws where `drawing`; elsewhere there is at most one move, or the caller has a better one. */
export function randomMove(seat: i32, count: v128, drawing: v128): v128 {
  const nth = draw(seat, drawing, count);
  const ofMiddle = minus(nth, dieAt(0).moves);
  const ofHigh = minus(ofMiddle, dieAt(1).moves);
  const isLow = below(ofMiddle, none());
  const die = where(isLow, dieAt(0).score, where(below(ofHigh, none()), dieAt(1).score, dieAt(2).score));
  // As unsigned bytes, the negative ones are the largest.
  return moveOf(nthStep(faceOf(die), least(nth, least(ofMiddle, ofHigh))), die);
}

/** A die's first capture takes its furthest victim, so its later ones can neither win nor tie. */
function offerFirstCapture(seat: i32, rank: i32): void {
  const die = dieAt(rank);
  const face = die.face;
  let opposed = none();
  let from = all(255);
  for (let step: i32 = Step.LastShared - 1; step >= Step.First; step--) {
    opposed = stepBack(opposed, below(none(), rivalsAhead(step)));
    from = least(from, or(all(step), isZero(and(and(playable(step), opposed), face))));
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
const LEAVING = memory.data(2 * TRACK_BYTES, 64);
const ARRIVING = memory.data(2 * TRACK_BYTES, 64);

@inline function scoreAt(step: i32, half: Half): usize { return 16 * step + TRACK_BYTES * half; }

@inline function scoreStep(player: Player, step: i32, faces: v128, half: Half): void {
  const place = all(step + 1);
  const victim = and(all(facing(step) + 1), equal(rivals(step), all(1)));
  const leave = leaving(player.strategy, player, place, minus(own(step), all(1)), faces, half);
  const arrive = arriving(player.strategy, player, place, own(step), faces, victim, half);
  v128.store(scoreAt(step, half), where(widen(isZero(own(step)), half), worstScore(), leave), LEAVING);
  v128.store(scoreAt(step, half), where(widen(below(all(1), rivals(step)), half), worstScore(), arrive), ARRIVING);
}

/** Returns the faces that can be played from some step. */
@inline function scoreSteps(player: Player): v128 {
  const homeLow = comingHome(player.strategy, player, own(Step.Off), Half.Low);
  const homeHigh = comingHome(player.strategy, player, own(Step.Off), Half.High);
  for (let step: i32 = Step.Off; step < Step.Off + 6; step++) {
    v128.store(scoreAt(step, Half.Low), homeLow, ARRIVING);
    v128.store(scoreAt(step, Half.High), homeHigh, ARRIVING);
  }
  // The rival comes from the other end, so the faces that hit a step are its sites among the six ahead.
  let faces = none();
  let anyPlayable = none();
  for (let step: i32 = Step.Last; step >= Step.First; step--) {
    scoreStep(player, step, faces, Half.Low);
    scoreStep(player, step, faces, Half.High);
    anyPlayable = or(anyPlayable, playable(step));
    faces = counting(faces, below(none(), rivals(step)));
    if (step + 6 <= Step.Last) faces = plus(faces, below(none(), rivals(step + 6)));
  }
  return anyPlayable;
}

/** A sum that takes in `worstScore` stays below every other, since no step scores as much as a third of it. */
@inline function scoreOf(from: i32, to: i32, half: Half): v128 {
  return i16x8.add_sat_s(v128.load(scoreAt(from, half), LEAVING), v128.load(scoreAt(to, half), ARRIVING));
}

@inline function offerBestOf(die: i32, legal: v128): void {
  let low = worstScore();
  let high = low;
  let from = none();
  for (let step: i32 = Step.First; step <= Step.Last; step++) {
    const nextLow = scoreOf(step, step + die, Half.Low);
    const nextHigh = scoreOf(step, step + die, Half.High);
    const worse = i8x16.narrow_i16x8_s(i16x8.gt_s(low, nextLow), i16x8.gt_s(high, nextHigh));
    from = most(from, unless(all(step), worse));
    low = i16x8.max_s(low, nextLow);
    high = i16x8.max_s(high, nextHigh);
  }
  offerScore(moveOf(from, all(die)), legal, low, high);
}

/** For safe-stack and weighted. The lanes hold different dice, so all six faces are tried. */
export function bestScoredMove(dice: i32, player: Player): v128 {
  let inHand = none();
  for (let rank = 0; rank < dice; rank++) inHand = or(inHand, dieAt(rank).face);
  const faces = and(inHand, scoreSteps(player));
  beginChoice(none());
  for (let die = 1; die <= 6; die++) offerBestOf(die, below(none(), and(faces, all(1 << (die - 1)))));
  return best().move;
}
