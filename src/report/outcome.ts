import { counted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { gameOf } from '../games/registry.js';
import { FORFEIT } from '../play/tally.js';
import type { Transcript } from '../play/transcript.js';
import { ordinal } from './format.js';

/** Seats are drawn as letters, so that a digit can count the pieces. */
export function seatLetter(seat: number): string {
  return 'ABCD'[seat];
}

/** How a game that no fault cut short came out. */
export function outcomeSentence(setup: Setup, { winner, seating, casts, ending, places }: Transcript): string {
  if (winner === null) return `Unfinished after ${counted(casts, 'cast')}.`;
  if (places !== undefined) {
    const taken = places.flatMap((_, place) => {
      const seat = places.indexOf(place + 1);
      return seat < 0 ? [] : [`${ordinal(place + 1)} is ${seatLetter(seat)}, ${seating[seat]}`];
    });
    const open = taken.length < places.length ? '; the other places are still open' : '';
    return `Played on for ${counted(casts, 'cast')} in all: ${taken.join('; ')}${open}.`;
  }
  const why = ending === FORFEIT ? 'the last opponent forfeited' : gameOf(setup).endingMeanings?.[ending];
  return `${seatLetter(winner)}, ${seating[winner]}, wins after ${counted(casts, 'cast')}${why ? `: ${why}` : ''}.`;
}
