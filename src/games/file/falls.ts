import { InputError } from '../../base/errors.js';
import { listed, quoted } from '../../base/text.js';
import type { GameRules } from './define.js';

/** The dice of one fall, ascending. */
export type Hand = readonly number[];

export const DICE_LIMITS = { falls: 256, dice: 4, score: 1000, added: 50 };

const isScore = (score: number): boolean => Number.isInteger(score) && score >= 0 && score <= DICE_LIMITS.score;

/** The fewest equally likely falls that give these weights. */
function byWeight(weights: Readonly<Record<number, number>>): number[] {
  const entries = Object.entries(weights);
  const sum = entries.reduce((total, [, weight]) => total + weight, 0);
  if (!entries.every(([, weight]) => Number.isFinite(weight) && weight >= 0) || !(sum > 0)) {
    throw new InputError('each score of its dice needs a weight of 0 or more');
  }
  for (let falls = 1; falls <= DICE_LIMITS.falls; falls++) {
    const shares = entries.map(([, weight]) => (falls * weight) / sum);
    if (shares.every((share) => Math.abs(share - Math.round(share)) < 1e-9)) {
      return entries.flatMap(([score], index) => new Array(Math.round(shares[index])).fill(Number(score)));
    }
  }
  throw new InputError(`the weights of its dice need more than ${DICE_LIMITS.falls} equally likely falls`);
}

/** The equally likely falls of a game's dice. Equal falls are one object. */
export function fallsOf(dice: GameRules['dice']): Hand[] {
  if (typeof dice !== 'object' || dice === null) throw new InputError('it needs dice, such as [1, 2, 3, 4, 5, 6]');
  const falls: readonly (number | Hand)[] = Array.isArray(dice) ? dice : byWeight(dice as Record<number, number>);
  if (falls.length < 1 || falls.length > DICE_LIMITS.falls) {
    throw new InputError(`its dice have ${falls.length} falls, and may have 1 to ${DICE_LIMITS.falls}`);
  }
  const hands = new Map<string, Hand>();
  return Array.from(falls, (fall) => {
    const hand = [fall].flat().sort((a, b) => a - b);
    if (hand.length < 1 || hand.length > DICE_LIMITS.dice || !hand.every(isScore)) {
      const wanted = `1 to ${DICE_LIMITS.dice} whole numbers from 0 to ${DICE_LIMITS.score}`;
      throw new InputError(`a fall of its dice is ${wanted}, not ${quoted(fall)}`);
    }
    if (!hands.has(hand.join())) hands.set(hand.join(), Object.freeze(hand));
    return hands.get(hand.join()) as Hand;
  });
}

export function extraDiceOf({ extraDice = [] }: GameRules): readonly number[] {
  if (Array.isArray(extraDice) && extraDice.every(isScore)) return [...extraDice];
  throw new InputError(
    `its extraDice must list whole numbers from 0 to ${DICE_LIMITS.score}, not ${quoted(extraDice)}`,
  );
}

export function without(hand: Hand, die: number): Hand {
  return Object.freeze(hand.toSpliced(hand.indexOf(die), 1));
}

export function sortedHand(dice: readonly number[]): Hand {
  return Object.freeze(dice.toSorted((a, b) => a - b));
}

/** Checks that these dice are a fall or what is left of one, with any `extra` that moves may have earned. */
export function handOf(dice: readonly number[], falls: readonly Hand[], extra: readonly number[]): Hand {
  const times = (die: number, hand: Hand): number => hand.filter((other) => other === die).length;
  const among = (fall: Hand): boolean =>
    dice.every((die) => extra.includes(die) || times(die, dice) <= times(die, fall));
  const fits = Array.isArray(dice) && dice.length > 0 && dice.length <= DICE_LIMITS.dice;
  if (fits && falls.some(among)) return sortedHand(dice);
  const distinct = [...new Set(falls)].map((fall) => fall.join());
  const shown = `${distinct.slice(0, 12).join('; ')}${distinct.length > 12 ? ' and so on' : ''}`;
  const earned = extra.length > 0 ? `, and a move can earn ${listed(extra)}` : '';
  throw new InputError(`The dice ${quoted(dice)} cannot be played: they fall as ${shown}${earned}.`);
}
