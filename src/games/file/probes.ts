// A probe is an opponent trying every move of one score, to see what it could capture. A set of probes is a word with a
// bit for each. Where there are more than 32 they share bits, so that a few more are made than need be.
import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { Layout } from './layout.js';

export function probeOf(colour: number, scoreIndex: number): number {
  return 1 << (4 * scoreIndex + colour);
}

/** A game's `reach` turned round. For each square: pairs of a place, and the probes in which a piece there might hit. */
export function huntersBySquare(layout: Omit<Layout, 'hunters'>): Int32Array[] | undefined {
  const { rules, scores, colours, players, steps, stride, squareOf, placesOn } = layout;
  if (rules.reach === undefined) return undefined;
  const hunters = placesOn.map(() => new Map<number, number>());
  for (let colour = 0; colour < colours; colour++) {
    const placeOf = (step: number): number => stride * colour + step + 1;
    for (const [index, die] of scores.entries()) {
      // A colour may move its partner's pieces.
      const probes = probeOf(colour, index) | probeOf((colour + players) % colours, index);
      for (const from of steps) {
        const reached = rules.reach(colour, from, die);
        if (!Array.isArray(reached))
          throw new InputError(`its reach must give a list of steps, not ${quoted(reached)}`);
        for (const step of reached.filter((step) => steps.includes(step))) {
          const byPlace = hunters[squareOf[placeOf(step)]];
          byPlace.set(placeOf(from), (byPlace.get(placeOf(from)) ?? 0) | probes);
        }
      }
    }
  }
  return hunters.map((byPlace) => Int32Array.from([...byPlace].flat()));
}
