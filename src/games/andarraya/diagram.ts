import type { Diagram, Square } from '../game.js';
import { stepOf, Track } from './rules.js';

/** Two rows of twelve sites, with a gap for the bar, and each player's borne-off discs where its track ends. */
export function diagram(): Diagram {
  const sites = Array.from({ length: Track.Sites }, (_, site): Square => {
    const inStartQuadrant = site % 12 >= 6;
    return {
      column: 2 + (site % 12) + Number(inStartQuadrant),
      row: site < 12 ? 2 : 0,
      kind: inStartQuadrant ? 'start' : 'track',
      ...(inStartQuadrant && { owner: site < 12 ? 0 : 1 }),
      label: `${site}`,
      steps: [stepOf(0, site), stepOf(1, site)],
    };
  });
  const trays: Square[] = [
    { column: 0, row: 0, kind: 'store', owner: 0, label: 'off', steps: [Track.Off, null] },
    { column: 0, row: 2, kind: 'store', owner: 1, label: 'off', steps: [null, Track.Off] },
  ];
  return { columns: 15, rows: 3, squares: [...sites, ...trays] };
}
