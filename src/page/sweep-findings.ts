// What a sweep found, in plain sentences.
import { counted, grouped } from '../base/text.js';
import { SWEEP_MEASURES, variantName } from '../output/sweep.js';
import type { Difference } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { sumOf } from '../stats/sample.js';
import { levelOf } from './figures/cells.js';
import { entrantCount, MOST_ENTRANTS, type Point, type Series, sweepSeries } from './sweep-series.js';

/** The measures that get a sentence: what each is called, and the unit after its figures. */
const TOLD: Partial<Record<Difference['measure'], readonly [subject: string, unit: string]>> = {
  win_rate: ['win rate', ''],
  skill_edge: ['edge over a fair share', ' points'],
  first_mover_edge: ["The first mover's edge", ' points'],
  mean_casts: ['The mean length of a game', ' casts'],
};

function sentence({ measure, owner, points }: Series, level: string): string[] {
  const told = TOLD[measure];
  if (told === undefined) return [];
  const { value, difference, rate } = SWEEP_MEASURES[measure];
  const subject = owner === undefined ? told[0] : `${owner}'s ${told[0]}`;
  const at = ({ row, variant }: Point): string => `${value(row.value)}${told[1]} (${variantName(variant)})`;
  if (points.length === 1) return [`${subject} is ${at(points[0])}.`];
  const sorted = points.toSorted((a, b) => a.row.value - b.row.value);
  const range = `${subject} runs from ${at(sorted[0])} to ${at(sorted[sorted.length - 1])}.`;
  const compared = points.filter(({ row }) => row.difference !== null);
  if (compared.length === 0) return [range];
  const clear = compared.filter(({ row }) => Number(row.difference_low) > 0 || Number(row.difference_high) < 0);
  if (clear.length === 0) return [`${range} This run cannot tell any variant from the first in this.`];
  const size = ({ row }: Point): number => Math.abs(Number(row.difference));
  const { row, variant } = clear.reduce((most, point) => (size(point) > size(most) ? point : most));
  const [by, low, high] = [row.difference, row.difference_low, row.difference_high].map((end) =>
    difference(Number(end)),
  );
  const amount = `by ${by}${rate ? ' points' : told[1]} (${level} ${low} to ${high})`;
  if (compared.length === 1) return [`${range} ${variantName(variant)} differs from the first variant ${amount}.`];
  const share = `${grouped(clear.length)} of ${counted(compared.length, 'other variant')}`;
  const which = clear.length === 1 ? 'differs from the first:' : 'differ from the first, most of all';
  return [`${range} ${share} ${which} ${variantName(variant)}, ${amount}.`];
}

function cautions(sections: readonly Section[]): string[] {
  const unplayed = sections.filter(({ summary }) => summary.length === 0).length;
  const ceilings = sumOf(sections, ({ stops }) => stops.filter(({ decision }) => decision === 'ceiling').length);
  const sequential = sections.some(({ stops }) => stops.some(({ rule }) => rule === 'sprt'));
  return [
    unplayed > 0 && `No games have been played yet in ${counted(unplayed, 'variant')}.`,
    sections.length > 2 &&
      'A variant differs when the interval of its difference leaves out zero. The intervals are not corrected for the number of variants, so a few may differ by chance.',
    ceilings > 0 && `The ceiling came before the stop in ${counted(ceilings, 'matchup')}; see stops.csv.`,
    sequential && 'Intervals after an SPRT stop are only approximate.',
    entrantCount(sections) > MOST_ENTRANTS &&
      `The first ${MOST_ENTRANTS} entrants are shown here, and all in differences.csv.`,
  ].filter((text) => text !== false);
}

export function sweepFindings(sections: readonly Section[]): string[] {
  const all = sweepSeries(sections);
  const edged = all.some(({ measure }) => measure === 'skill_edge');
  const told = all.filter(({ measure }) => !(edged && measure === 'win_rate'));
  return [...told.flatMap((series) => sentence(series, levelOf(sections))), ...cautions(sections)];
}
