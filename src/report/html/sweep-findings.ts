// What a sweep found, in plain sentences.
import { counted, grouped } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';
import { intervalOf } from '../../results/played.js';
import type { Difference, StopResult } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { span } from '../format.js';
import { SWEEP_MEASURES } from '../sweep.js';
import { levelOf } from './figures/cells.js';
import { MOST_ENTRANTS, type Point, type Series, shortName, slotsOf, sweepSeries } from './sweep-series.js';

const LONGEST_REPEATED = 20;

/** The measures that get a sentence: what each is called, and the unit after its figures. */
const TOLD: Partial<Record<Difference['measure'], readonly [subject: string, unit: string]>> = {
  win_rate: ['win rate', ''],
  skill_edge: ['edge over a fair share', ' points'],
  first_mover_edge: ["The first mover's edge", ' points'],
  mean_casts: ['The mean length of a game', ' casts'],
};

/** Only a variant that can be told from the first is named: the extremes of many noisy figures are mostly luck. */
function sentence({ measure, owner, points, value, difference }: Series, level: string, named?: Variant): string[] {
  const told = TOLD[measure];
  if (told === undefined) return [];
  const { rate } = SWEEP_MEASURES[measure];
  const [what, unit] = told;
  const [{ row, variant }] = points;
  const subject = owner === undefined ? what : `${owner}'s ${what}`;
  const place = variant === named ? 'in the first variant' : `with ${shortName(variant)}`;
  const first = `${subject} is ${value(row.value)}${unit} ${place} (${level} ${span(intervalOf(row.value, row), value)}).`;
  const compared = points.filter(({ row }) => row.difference !== null);
  if (compared.length === 0) return [first];
  const side = (word: string, clear: readonly Point[]): string[] => {
    if (clear.length === 0) return [];
    const size = ({ row }: Point): number => Math.abs(Number(row.difference));
    const { row, variant } = clear.reduce((most, point) => (size(point) > size(most) ? point : most));
    const [by, low, high] = [row.difference, row.difference_low, row.difference_high].map(difference);
    const share = `in ${grouped(clear.length)} of ${counted(compared.length, 'other variant')}`;
    const where = compared.length === 1 ? '' : `${share}${clear.length > 1 ? ', most of all' : ','} `;
    return [
      `It is ${word} ${where}with ${shortName(variant)}, a difference of ${by}${rate ? ' points' : unit} (${low} to ${high}).`,
    ];
  };
  const others = [
    ...side(
      'higher',
      compared.filter(({ row }) => Number(row.difference_low) > 0),
    ),
    ...side(
      'lower',
      compared.filter(({ row }) => Number(row.difference_high) < 0),
    ),
  ];
  const rest = compared.length === 1 ? `with ${shortName(compared[0].variant)}` : 'in any other variant';
  return [[first, ...(others.length > 0 ? others : [`This run finds no clear difference ${rest}.`])].join(' ')];
}

function cautions(sections: readonly Section[]): string[] {
  const unplayed = sections.filter(({ summary }) => summary.length === 0).length;
  const stops = sections.flatMap((section) => section.stops);
  const ended = (how: StopResult['decision']): number => stops.filter(({ decision }) => decision === how).length;
  const ceilings = ended('ceiling');
  return [
    unplayed > 0 && `No games have been played yet in ${counted(unplayed, 'variant')}.`,
    sections.length > 2 &&
      'A variant counts as higher or lower when the interval of its difference from the first leaves out zero. The intervals are not corrected for the number of variants, so some may count by chance.',
    ceilings > 0 && `The ceiling came before the stop in ${counted(ceilings, 'matchup')}; see stops.csv.`,
    stops.some(({ rule }) => rule === 'sprt') &&
      `The SPRT accepts H1 in ${counted(ended('accept-p1'), 'variant')} and H0 in ${grouped(ended('accept-p0'))}. Intervals after such a stop are only approximate.`,
    slotsOf(sections).length > MOST_ENTRANTS &&
      `The first ${MOST_ENTRANTS} entrants are shown here, and all in differences.csv.`,
  ].filter((text) => text !== false);
}

export function sweepFindings(sections: readonly Section[]): string[] {
  const all = sweepSeries(sections);
  const edged = all.some(({ measure }) => measure === 'skill_edge');
  const told = all.filter(({ measure }) => !(edged && measure === 'win_rate'));
  // The opening sentence names the first variant; a long name is not said again.
  const [{ variant }] = sections;
  const named = shortName(variant).length > LONGEST_REPEATED ? variant : undefined;
  return [
    ...told.flatMap((series, index) => sentence(series, levelOf(sections), index > 0 ? named : undefined)),
    ...cautions(sections),
  ];
}
