// Words and figures that several tables share.
import type { Section } from '../../../results/study.js';
import { placesIn } from '../../findings.js';
import { levelOf } from '../../format.js';

/** More matchups than these get a tick each in a chart, not a row. */
export const MOST_MATCHUPS = 15;
const LONGEST_MATCHUP = 72;

/** How to read a chart of estimates. */
export function intervalNote(sections: readonly Pick<Section, 'confidence'>[]): string {
  return `A dot is an estimate, and its whiskers are its ${levelOf(sections)}.`;
}

/** Names a matchup by who met in it; in a tournament of long names, by their places in the standings. */
export function matchupNamer(section: Section): (matchup: number) => string {
  const { matchups, variant } = section;
  const place = placesIn(section);
  const long = variant.entrants.some(({ label }) => label.length * variant.setup.players > LONGEST_MATCHUP);
  const numbered = long && variant.command === 'tournament' && Object.keys(variant.swept).length === 0;
  const names = new Map<number, string>();
  for (const { matchup, strategy } of matchups) {
    const name = numbered ? `place ${place(strategy)}` : strategy;
    names.set(matchup, names.has(matchup) ? `${names.get(matchup)} v ${name}` : name);
  }
  return (matchup) => names.get(matchup) ?? '';
}

/** Names an entrant; in a tournament, after its place in the standings, which then stands for it elsewhere. */
export function entrantNamer(section: Section): (strategy: string) => string {
  const place = placesIn(section);
  return (strategy) => (section.variant.command === 'tournament' ? `${place(strategy)}. ${strategy}` : strategy);
}
