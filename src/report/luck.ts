// What a luck-adjusted run adds to the findings.
import { counted, grouped } from '../base/text.js';
import type { Rate } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { someOf } from './format.js';

export const LUCK_OUT = "The dice's luck is taken out of the rates.";

/** Says that luck was taken out of these sections, and what that was worth to their main rates. */
export function luckNote(sections: readonly Section[]): string[] {
  const adjusted = sections.filter(({ variant, summary }) => variant.luckAdjust && summary.length > 0);
  if (adjusted.length === 0) return [];
  const all = adjusted.flatMap(({ variant, seats, matchups }): Rate[] =>
    variant.command === 'advantage'
      ? [seats[0]]
      : matchups.filter((row, index) => row.matchup !== matchups[index - 1]?.matchup),
  );
  const places = adjusted.some(({ variant }) => variant.playOn) ? ' (of the places, only the first)' : '';
  const names = [...new Set(adjusted.map(({ variant }) => `${variant.experiment}`))];
  const where = sections.every(({ variant }) => variant.luckAdjust) ? '' : ` in ${someOf(names)}`;
  const start = `The dice's luck is taken out of the rates${where}${places}`;
  // Where every deal went alike, there is no noise to compare.
  const rates = all.filter((row) => row.effective_games != null);
  if (rates.length === 0) return [`${start}.`];
  const worthOf = (row: Rate): number => Number(row.effective_games);
  if (all.length > 1) {
    const gains = rates.map((row) => worthOf(row) / row.games).sort((a, b) => a - b);
    const ends = [gains[0], gains[gains.length - 1]].map((gain) => (gain < 10 ? gain.toFixed(1) : grouped(gain)));
    return [`${start}: a game was worth ${[...new Set(ends)].join(' to ')} plain ones.`];
  }
  const [[rate], [{ variant, matchups }]] = [rates, adjusted];
  const whose = variant.command === 'advantage' ? "the first mover's" : `${matchups[0].strategy}'s`;
  const were = rate.games === 1 ? 'was' : 'were';
  return [
    `${start}: ${counted(rate.games, 'game')} ${were} worth ${counted(worthOf(rate), 'plain one')} for ${whose} win rate.`,
  ];
}
