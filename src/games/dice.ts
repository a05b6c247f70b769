import { InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';

/** Refuses anything but one to `most` scores of a die. */
export function checkDice(dice: readonly number[], most: number): void {
  const scores = Array.isArray(dice) && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= 6);
  if (scores && dice.length >= 1 && dice.length <= most) return;
  const wanted = most === 1 ? 'one die' : `one to ${most} dice`;
  throw new InputError(`The dice ${quoted(dice)} cannot be played: give ${wanted}, from 1 to 6.`);
}

const CHANCES = Float64Array.from({ length: 64 }, (_, faces) => faces.toString(2).replaceAll('0', '').length / 6);

/** The chance that a die shows one of a set of faces, given as six bits. */
export function chanceOfFaces(faces: number): number {
  return CHANCES[faces];
}
