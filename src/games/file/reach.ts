// A game's `reach`, turned round: for each square, the pieces that might capture there.
import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { Layout } from './layout.js';

/** A piece of a seat on a place, with the die that it would play. */
export interface Hunter {
  readonly seat: number;
  readonly place: number;
  readonly die: number;
}

export function isAmong(hunters: readonly Hunter[], place: number, die: number): boolean {
  return hunters.some((hunter) => hunter.place === place && hunter.die === die);
}

export function huntersBySquare(layout: Omit<Layout, 'hunters'>): Hunter[][] | undefined {
  const { rules, falls, colours, players, steps, stride, squareOf, placesOn } = layout;
  if (rules.reach === undefined) return undefined;
  const hunters = placesOn.map((): Hunter[] => []);
  const scores = new Set(falls.flat());
  for (let colour = 0; colour < colours; colour++) {
    const placeOf = (step: number): number => stride * colour + step + 1;
    for (const from of steps) {
      for (const die of scores) {
        const reached = rules.reach(colour, from, die);
        if (!Array.isArray(reached))
          throw new InputError(`its reach must give a list of steps, not ${quoted(reached)}`);
        for (const step of reached.filter((step) => steps.includes(step))) {
          hunters[squareOf[placeOf(step)]].push({ seat: colour % players, place: placeOf(from), die });
        }
      }
    }
  }
  return hunters;
}
