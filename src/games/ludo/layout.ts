// The rule options, worked out once into tables, so that they cost nothing during play.
import { armOf, destination, entersOn, isSafe, type LudoRules, Ring, ringSquare, Step } from './rules.js';
import { At } from './state.js';

/** A place is a seat and a step in one number, `64 * seat + step + 1`. */
export function placeOf(seat: number, step: number): number {
  return (seat << 6) + step + 1;
}

/** The columns of `Layout.route`, which has a row of 16 for each place. Columns 1 to 6 are where each die leads. */
export const enum Route {
  /** Where in the state the square's occupants are. */
  Occupants = 0,
  /** The bits of a square's occupants that landing here captures. */
  Prey = 7,
  /** The square's occupants when this seat has exactly two pawns on it, if a stack matters here. */
  Pair = 8,
  /** On a rival's starting square that is not safe: the dice that enter, a bit each, and above them that seat. */
  Entry = 9,
  /** As `Occupants`, for the six squares of the ring behind it, nearest first. */
  Behind = 10,
}

export const enum Squares {
  /** The ring and four lanes come first. Bases and houses are not squares, and share this one. */
  Nowhere = 72,
  Count = 73,
}

/** Why a pawn cannot use a die. Each reason has six bits, one for each distance. */
export const enum Stop {
  /** The rules never allow it. */
  Never = 1,
  /** It would land on a stack that it may not land on. */
  Closed = 1 << 6,
  /** A stack that it may not pass stands this far ahead. */
  Wall = 1 << 12,
  /** It would overshoot the house, which is allowed only when nothing else is. */
  Overshoot = 1 << 18,
  AllDice = 63,
}

export interface Layout {
  readonly rules: LudoRules;
  readonly players: number;
  readonly route: Uint16Array;
  /** At `4 * square + seat`, that seat's step on the square, or -1. */
  readonly steps: Int8Array;
  /** For each place, its `Stop` bits on an empty board. */
  readonly stops: Int32Array;
  /** What a stack does to its owner's pawns and to the others', as `Stop` bits for distance 1. */
  readonly ownStack: number;
  readonly rivalStack: number;
}

const DICE = [1, 2, 3, 4, 5, 6];
const NO_PAIR = 0xffff;

function squareOf(arm: number, step: number): number {
  if (step === Step.Base || step === Step.House) return Squares.Nowhere;
  return step <= Step.LastOnRing ? ringSquare(arm, step) : Ring.Squares + 5 * arm + step - Step.LastOnRing - 1;
}

/** Four bits for each other seat whose route has this ring square: all but the one that turns into its lane first. */
function rivalsThrough(rules: LudoRules, players: number, seat: number, square: number): number {
  let rivals = 0;
  for (let rival = 0; rival < players; rival++) {
    const missed = ringSquare(armOf(rules, players, rival), Step.LastOnRing + 1);
    if (rival !== seat && square !== missed) rivals |= 15 << (4 * rival);
  }
  return rivals;
}

function stopOnEmptyBoard(rules: LudoRules, step: number, die: number): number {
  if (step === Step.House) return Stop.Never;
  if (step === Step.Base) return entersOn(rules, die) ? 0 : Stop.Never;
  if (step + die <= Step.House || rules.overshoot === 'bounce') return 0;
  return rules.overshoot === 'stay' ? Stop.Never : Stop.Overshoot;
}

export function layOut(rules: LudoRules, players: number): Layout {
  const ownStack = rules.stacks === 'block-all' ? Stop.Wall : 0;
  const rivalStack =
    (rules.stacks.startsWith('block') ? Stop.Wall : 0) | (rules.stacks === 'captured' ? 0 : Stop.Closed);
  const route = new Uint16Array(256 * 16);
  const steps = new Int8Array(4 * Squares.Count).fill(-1);
  const stops = new Int32Array(256);
  const starts = Array.from({ length: players }, (_, seat) => ringSquare(armOf(rules, players, seat), Step.Start));
  const entryDice = DICE.reduce((dice, die) => dice | (Number(entersOn(rules, die)) << (die - 1)), 0);
  for (let seat = 0; seat < players; seat++) {
    for (let step: number = Step.Base; step <= Step.House; step++) {
      const place = placeOf(seat, step);
      const row = route.subarray(16 * place);
      const square = squareOf(armOf(rules, players, seat), step);
      const contested = square < Ring.Squares && !isSafe(rules, square);
      const inLane = square >= Ring.Squares && square !== Squares.Nowhere;
      const starter = starts.indexOf(square);
      if (contested && starter >= 0 && starter !== seat) row[Route.Entry] = (starter << 6) | entryDice;
      row[Route.Occupants] = At.Occupants + square;
      row[Route.Prey] = contested ? rivalsThrough(rules, players, seat, square) : 0;
      row[Route.Pair] = (contested && rivalStack) || (inLane && ownStack) ? 2 << (4 * seat) : NO_PAIR;
      if (square !== Squares.Nowhere) steps[4 * square + seat] = step;
      for (const die of DICE) {
        row[Route.Behind + die - 1] = At.Occupants + ((square + Ring.Squares - die) % Ring.Squares);
        row[die] = placeOf(seat, destination(step, die));
        stops[place] |= stopOnEmptyBoard(rules, step, die) << (die - 1);
      }
    }
  }
  // A strategy can reach its scratch board's layout, so that shares nothing with the real board's.
  return { rules: { ...rules }, players, route, steps, stops, ownStack, rivalStack };
}
