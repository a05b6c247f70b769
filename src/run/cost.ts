import type { Matchup } from '../play/matchup.js';

/** Matchups with the same text here cost about the same a game. */
export function costKind({ number, key, seed, entrants, ...rest }: Matchup): string {
  return JSON.stringify([rest, entrants.map(({ fingerprint, params }) => [fingerprint, params])]);
}
