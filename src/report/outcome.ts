import { counted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { gameOf } from '../games/registry.js';
import { FORFEIT } from '../play/tally.js';
import type { Transcript } from '../play/transcript.js';

/** Seats are drawn as letters, so that a digit can count the pieces. */
export function seatLetter(seat: number): string {
  return 'ABCD'[seat];
}

/** How a game that no fault cut short came out. */
export function outcomeSentence(setup: Setup, { winner, seating, casts, ending }: Transcript): string {
  if (winner === null) return `Unfinished after ${counted(casts, 'cast')}.`;
  const why = ending === FORFEIT ? 'the last opponent forfeited' : gameOf(setup).endingMeanings?.[ending];
  return `${seatLetter(winner)}, ${seating[winner]}, wins after ${counted(casts, 'cast')}${why ? `: ${why}` : ''}.`;
}
