// A sweep's variants side by side in the terminal.
import { counted } from '../base/text.js';
import { plainPercent, span } from '../output/figures.js';
import { entrantsTitle, roundingNote, setupTitle, warningsOf } from '../output/findings.js';
import { SWEEP_MEASURES, variantName } from '../output/sweep.js';
import { intervalOf } from '../results/played.js';
import type { Difference } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { sumOf } from '../stats/sample.js';
import { blocks, paragraph, table } from './layout.js';
import { measuresTable } from './section.js';

const MOST_VARIANTS = 60;

/** One measure across the variants; for a win rate, that of the entrant in one slot. */
function measureTable(sections: readonly Section[], measure: Difference['measure'], entrant?: number): string[] {
  const { title, value, difference, rate } = SWEEP_MEASURES[measure];
  const found = sections.flatMap(({ variant, differences }) => {
    const label = entrant === undefined ? null : variant.entrants[entrant]?.label;
    return differences
      .filter((row) => row.measure === measure && row.strategy === label)
      .map((row) => ({ variant, row }));
  });
  if (found.length === 0) return [];
  const owners = new Set(found.map(({ row }) => row.strategy));
  const owner = entrant === undefined ? '' : `${owners.size > 1 ? `entrant ${entrant + 1}` : found[0].row.strategy}: `;
  const level = `${plainPercent(sections[0].confidence)} interval`;
  const rows = found.map(({ variant, row }) => [
    variantName(variant),
    value(row.value),
    span(intervalOf(row.value, row), value),
    ...(row.difference === null
      ? ['', '']
      : [
          difference(row.difference),
          `${difference(Number(row.difference_low))} to ${difference(Number(row.difference_high))}`,
        ]),
  ]);
  return table([`<${owner}${title}`, 'value', level, `less the first${rate ? ', points' : ''}`, level], rows);
}

export function sweepLines(all: readonly Section[]): string[] {
  const sections = all.slice(0, MOST_VARIANTS);
  const [{ variant }] = all;
  const games = counted(
    sumOf(all, ({ summary }) => sumOf(summary, (row) => row.games)),
    'game',
  );
  // Among different numbers of players, only the edge over a fair share compares.
  const skill = new Set(all.map((section) => section.variant.setup.players)).size > 1 ? 'skill_edge' : 'win_rate';
  const entrants = variant.command === 'tournament' || variant.entrants.length > 2 ? [...variant.entrants.keys()] : [0];
  const notes = sections.flatMap((section) => [
    ...warningsOf(section).map((warning) => `Warning, for ${variantName(section.variant)}: ${warning}`),
    ...roundingNote(section.variant),
  ]);
  const undecided = sumOf(all, ({ stops }) => stops.filter(({ decision }) => decision === 'ceiling').length);
  return blocks(
    paragraph(
      `${counted(all.length, 'variant')}, ${games}. The first is ${setupTitle(variant)}: ${entrantsTitle(variant)}`,
    ),
    ...entrants.flatMap((entrant) =>
      [...new Set(['win_rate', skill] as const)].map((measure) => measureTable(sections, measure, entrant)),
    ),
    measureTable(sections, 'first_mover_edge'),
    measureTable(sections, 'mean_casts'),
    measuresTable(
      'variant',
      sections.flatMap((section) =>
        section.summary.map((row) => ({
          name: `${variantName(section.variant)}${section.summary.length > 1 ? `, matchup ${row.matchup}` : ''}`,
          section,
          row,
        })),
      ),
    ),
    [
      ...new Set(notes),
      ...(variant.stop === null
        ? []
        : [`The ceiling came before the stop in ${counted(undecided, 'matchup')}; see stops.csv.`]),
      ...(variant.stop && 'sprt' in variant.stop ? ['Intervals after an SPRT stop are only approximate.'] : []),
      ...(all.length > sections.length
        ? [`The other ${all.length - sections.length} variants are in differences.csv.`]
        : []),
    ].flatMap(paragraph),
  );
}
