// A game's board, worked out once into tables. A colour is what a game's file calls a player: one seat's, or with
// partners one of a seat's two, sets of pieces.
import { isAsyncFunction, isGeneratorFunction } from 'node:util/types';
import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import { BASE, type GameDefinition, type GameRules } from './define.js';
import { extraDiceOf, fallsOf, type Hand } from './falls.js';
import { huntersBySquare } from './probes.js';

export const BOARD_LIMITS = { steps: 500, pieces: 30 };

/** The first words of a position's state. Its counters follow. */
export const enum At {
  Colour,
  CastsAgain,
  /** The colours that have left the game, a bit each. */
  Gone,
  Counters,
}

export interface Layout {
  /** How to name the game in an error. */
  readonly where: string;
  readonly rules: GameRules;
  readonly players: number;
  readonly colours: number;
  readonly falls: readonly Hand[];
  /** Each score that a cast can have. */
  readonly scores: readonly number[];
  /** Each distinct fall, with where its dice are in `scores`, and how many falls are like it. */
  readonly hands: readonly { readonly hand: Hand; readonly scores: readonly number[]; readonly falls: number }[];
  readonly extraDice: readonly number[];
  /** Every step of a route, base and home included. */
  readonly steps: readonly number[];
  /** The step that is home, or one that no piece can have. */
  readonly home: number;
  readonly turnCounters: readonly string[];
  readonly playerCounters: readonly string[];
  /** A place is a colour and a step in one number, `stride * colour + step + 1`. */
  readonly stride: number;
  /** The number of each place's square, or -1 if the route has no such step. */
  readonly squareOf: Int32Array;
  /** For each square, the places that are on it. */
  readonly placesOn: readonly (readonly number[])[];
  /** For each square, who might capture there, if the game says. */
  readonly hunters: readonly Int32Array[] | undefined;
  /** Where the later parts of the state begin: a bit for each place in use, pieces by place, pieces by square. */
  readonly occupied: number;
  readonly counts: number;
  readonly totals: number;
  readonly length: number;
}

function stepsOf({ route }: GameRules): number[] {
  const { first, last, home } = route ?? {};
  if (!Number.isInteger(first) || !Number.isInteger(last) || first < 0 || last < first) {
    throw new InputError('it needs a route, such as { first: 0, last: 55, home: true }');
  }
  if (last > BOARD_LIMITS.steps) throw new InputError(`its route may go up to step ${BOARD_LIMITS.steps}, not ${last}`);
  return [BASE, ...Array.from({ length: last - first + (home ? 2 : 1) }, (_, index) => first + index)];
}

function checkStart({ start }: GameRules, players: number, steps: readonly number[]): void {
  if (!Array.isArray(start) || (start.length !== players && !(players === 2 && start.length === 4))) {
    throw new InputError(`its start must list the pieces of ${players} players`);
  }
  for (const pieces of start) {
    if (!Array.isArray(pieces) || pieces.length < 1 || pieces.length > BOARD_LIMITS.pieces) {
      throw new InputError(`its start must give each player a list of 1 to ${BOARD_LIMITS.pieces} steps`);
    }
    const stray = pieces.findIndex((step) => !steps.includes(step));
    if (stray >= 0) throw new InputError(`its start has the step ${quoted(pieces[stray])}, which is not on its route`);
  }
}

export function refuseAsync(functions: object): void {
  const [name] = Object.entries(functions).find(([, rule]) => isAsyncFunction(rule) || isGeneratorFunction(rule)) ?? [];
  if (name !== undefined) throw new InputError(`its ${name} must answer at once, so it cannot be async or a generator`);
}

/** Throws an `InputError` whose message is a clause about the game. */
export function layOut(definition: GameDefinition, rules: GameRules, players: number, where: string): Layout {
  const missing = (['square', 'moves', 'play', 'hasWon'] as const).find((name) => typeof rules?.[name] !== 'function');
  if (missing !== undefined) throw new InputError(`what its create returns needs a function named ${missing}`);
  refuseAsync(rules);
  const steps = stepsOf(rules);
  checkStart(rules, players, steps);
  const { turnCounters = [], playerCounters = [] } = definition;
  const colours = rules.start.length;
  const home = rules.route.last + 1;
  // Whole words, so that each colour's bits start a word.
  const stride = 32 * Math.ceil((home + 2) / 32);
  const squareOf = new Int32Array(colours * stride).fill(-1);
  const placesOn: number[][] = [];
  const named = new Map<string, number>();
  for (let colour = 0; colour < colours; colour++) {
    for (const step of steps) {
      const name = step === BASE || step === home ? undefined : rules.square(colour, step);
      if (name !== undefined && typeof name !== 'string' && !Number.isFinite(name)) {
        throw new InputError(`its square must give a number, text or undefined, not ${quoted(name)}`);
      }
      const square = (name === undefined ? undefined : named.get(`${name}`)) ?? placesOn.push([]) - 1;
      if (name !== undefined) named.set(`${name}`, square);
      squareOf[stride * colour + step + 1] = square;
      placesOn[square].push(stride * colour + step + 1);
    }
  }
  const occupied = At.Counters + turnCounters.length + colours * playerCounters.length;
  const counts = occupied + (colours * stride) / 32;
  const totals = counts + colours * stride;
  const falls = fallsOf(rules.dice);
  const scores = [...new Set(falls.flat())];
  const hands = [...new Set(falls)].map((hand) => ({
    hand,
    scores: hand.map((die) => scores.indexOf(die)),
    falls: falls.filter((fall) => fall === hand).length,
  }));
  const layout = {
    ...{ where, rules, players, colours, falls, scores, hands, steps, home, turnCounters, playerCounters },
    extraDice: extraDiceOf(rules),
    ...{ stride, squareOf, placesOn, occupied, counts, totals, length: totals + placesOn.length },
  };
  return { ...layout, hunters: huntersBySquare(layout) };
}
