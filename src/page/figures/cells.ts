// Words and figures that several tables share.
import { percent, percentDecimals, plainPercent, span } from '../../output/figures.js';
import { intervalOf } from '../../results/played.js';
import type { Rate } from '../../results/rows.js';
import type { Section } from '../../results/study.js';

/** More matchups than these get a tick each in a chart, not a row. */
export const MOST_MATCHUPS = 15;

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

/** Names a matchup by who met in it. */
export function matchupNamer({ matchups }: Section): (matchup: number) => string {
  const names = new Map<number, string>();
  for (const { matchup, strategy } of matchups) {
    names.set(matchup, names.has(matchup) ? `${names.get(matchup)} v ${strategy}` : strategy);
  }
  return (matchup) => names.get(matchup) ?? '';
}

/** Names an entrant; in a tournament, after its place in the standings, which then stands for it elsewhere. */
export function entrantNamer({ standings, variant }: Section): (strategy: string) => string {
  const places = new Map(standings.map(({ strategy }, index) => [strategy, index + 1]));
  return (strategy) => (variant.command === 'tournament' ? `${places.get(strategy)}. ${strategy}` : strategy);
}
