import { InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';

/** Whose move it is, or who has won. Seats count from 0; `winner` is -1 while the game goes on. */
export interface Status {
  readonly player: number;
  readonly winner: number;
}

export function badPosition(position: string, why: string): InputError {
  return new InputError(`The position ${quoted(position)} cannot be used: ${why}.`);
}

export function parseStatus(position: string, field: string | undefined, players: number): Status {
  const [, won, seat] = /^(w?)([1-9])$/.exec(field ?? '') ?? [];
  if (seat === undefined || Number(seat) > players) {
    throw badPosition(position, `after a space it needs the seat to move, 1 to ${players}, or w and the winner`);
  }
  return { player: Number(seat) - 1, winner: won ? Number(seat) - 1 : -1 };
}

export function makeStatus({ player, winner }: Status): string {
  return winner < 0 ? `${player + 1}` : `w${winner + 1}`;
}
