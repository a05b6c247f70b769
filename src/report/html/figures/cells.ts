// Words and figures that several tables share.

import { intervalOf } from '../../../results/played.js';
import type { Rate, Verdict } from '../../../results/rows.js';
import type { Section } from '../../../results/study.js';
import { percent, percentDecimals, plainPercent, span } from '../../format.js';

/** More matchups than these get a tick each in a chart, not a row. */
export const MOST_MATCHUPS = 15;
const LONGEST_MATCHUP = 72;

/** Such as `95% interval`. */
export function levelOf(sections: readonly Section[]): string {
  const [level, ...others] = new Set(sections.map(({ confidence }) => confidence));
  return others.length > 0 ? 'interval' : `${plainPercent(level)} interval`;
}

/** Gives a win rate and its interval, with decimals that suit all the rows. */
export function rateFormat(rows: readonly Rate[]): (row: Rate) => [rate: string, interval: string] {
  const decimals = percentDecimals(rows.map((row) => intervalOf(row.win_rate, row)));
  const format = (rate: number): string => percent(rate, decimals);
  return (row) => [format(row.win_rate), span(intervalOf(row.win_rate, row), format)];
}

/** Each entrant's place in the standings, from 1. */
function placesIn({ standings }: Section): (strategy: string) => number {
  const places = new Map(standings.map(({ strategy }, index) => [strategy, index + 1]));
  return (strategy) => places.get(strategy) ?? 0;
}

export function rankedVerdicts(section: Section): Verdict[] {
  const place = placesIn(section);
  return section.verdicts.toSorted(
    (a, b) => place(a.strategy) - place(b.strategy) || place(a.opponent) - place(b.opponent),
  );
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
