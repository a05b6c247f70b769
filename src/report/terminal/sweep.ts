// A sweep's variants side by side in the terminal.

import { counted, printable } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';
import { slotOf } from '../../results/differences.js';
import { intervalOf } from '../../results/played.js';
import type { Difference } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { sumOf } from '../../stats/sample.js';
import { entrantsTitle, roundingNote, setupTitle, warningsOf } from '../findings.js';
import { percentDecimals, plainPercent, span } from '../format.js';
import { sprtConclusion } from '../stop-findings.js';
import { SWEEP_MEASURES, variantName } from '../sweep.js';
import { blocks, paragraph, table } from './layout.js';
import { measuresTable } from './section.js';

const MOST_VARIANTS = 60;
const MOST_ENTRANTS = 8;

const sweptHeadings = ({ swept }: Variant): string[] => Object.keys(swept).map((key) => `<${key}`);
const sweptCells = ({ swept }: Variant): string[] => Object.values(swept).map(String);

/** One measure across the variants; for a win rate, that of the entrant in one slot. */
function measureTable(sections: readonly Section[], measure: Difference['measure'], slot?: string): string[] {
  const { title, value, difference, rate } = SWEEP_MEASURES[measure];
  const found = sections.flatMap(({ variant, differences }) => {
    const label = slot === undefined ? null : variant.entrants.find((_, at) => slotOf(variant, at) === slot)?.label;
    return differences
      .filter((row) => row.measure === measure && row.strategy === label)
      .map((row) => ({ variant, row, interval: intervalOf(row.value, row) }));
  });
  if (found.length === 0) return [];
  const varies = new Set(found.map(({ row }) => row.strategy)).size > 1;
  const owner = slot === undefined ? '' : `${varies ? slot : found[0].row.strategy}: `;
  const level = `${plainPercent(sections[0].confidence)} interval`;
  const decimals = rate ? percentDecimals(found.map(({ interval }) => interval)) : 2;
  const gap = (by: number | null): string => difference(Number(by), decimals);
  const rows = found.map(({ variant, row, interval }) => [
    ...sweptCells(variant),
    value(row.value, decimals),
    span(interval, (end) => value(end, decimals)),
    ...(row.difference === null
      ? ['', '']
      : [gap(row.difference), `${gap(row.difference_low)} to ${gap(row.difference_high)}`]),
  ]);
  const headings = [
    ...sweptHeadings(found[0].variant),
    'value',
    level,
    `less the first${rate ? ', points' : ''}`,
    level,
  ];
  return [printable(owner + title), ...table(headings, rows)];
}

function entrantTables(sections: readonly Section[]): string[][] {
  const slots = sections.flatMap(({ variant }) => {
    const all = variant.entrants.map((_, at) => slotOf(variant, at));
    // One of two win rates gives the other.
    return variant.command === 'compare' && all.length === 2 ? all.slice(0, 1) : all;
  });
  const distinct = [...new Set(slots)];
  // Among different numbers of players, a win rate moves with the fair share.
  const mixed = new Set(sections.map(({ variant }) => variant.setup.players)).size > 1;
  const measures = mixed ? (['win_rate', 'skill_edge'] as const) : (['win_rate'] as const);
  return [
    ...distinct.slice(0, MOST_ENTRANTS).flatMap((slot) => measures.map((it) => measureTable(sections, it, slot))),
    distinct.length > MOST_ENTRANTS ? ['The other entrants are in differences.csv.'] : [],
  ];
}

function sprtTable(sections: readonly Section[]): string[] {
  const rows = sections.flatMap(({ variant, stops }) =>
    stops
      .filter(({ rule }) => rule === 'sprt')
      .map((stop) => [...sweptCells(variant), counted(stop.games, 'game'), sprtConclusion(stop)]),
  );
  if (rows.length === 0) return [];
  return [
    "the SPRT on the first entrant's win rate; intervals after such a stop are only approximate",
    ...table([...sweptHeadings(sections[0].variant), 'after', '<decision'], rows),
  ];
}

function gamesTable(sections: readonly Section[]): string[] {
  const rows = sections.flatMap((section) =>
    section.summary.map((row) => {
      const matchup = section.summary.length > 1 ? [`matchup ${row.matchup}`] : [];
      return { name: [...sweptCells(section.variant), ...matchup].join(', '), section, row };
    }),
  );
  return rows.length === 0 ? [] : measuresTable(Object.keys(sections[0].variant.swept).join(', '), rows);
}

function notesOf(all: readonly Section[]): string[] {
  const warned = all.filter((section) => warningsOf(section).length > 0);
  const short = sumOf(all, ({ stops }) => stops.filter(({ decision }) => decision === 'ceiling').length);
  const notes = [
    ...warned
      .slice(0, MOST_VARIANTS)
      .flatMap((section) => warningsOf(section).map((text) => `Warning, for ${variantName(section.variant)}: ${text}`)),
    warned.length > MOST_VARIANTS &&
      `Warning: ${counted(warned.length, 'variant')} in all have unfinished games or faults; see summary.csv.`,
    ...new Set(all.flatMap(({ variant }) => roundingNote(variant))),
    short > 0 && `The ceiling came before the stop in ${counted(short, 'matchup')}; see stops.csv.`,
    all.length > 2 && 'Each interval holds on its own: among many differences, a few will miss zero by chance.',
    all.length > MOST_VARIANTS && `Only the first ${MOST_VARIANTS} variants are shown; differences.csv has them all.`,
  ];
  return notes.flatMap((note) => (note === false ? [] : paragraph(note)));
}

export function sweepLines(all: readonly Section[]): string[] {
  const sections = all.slice(0, MOST_VARIANTS);
  const [{ variant }] = all;
  const games = sumOf(all, ({ summary }) => sumOf(summary, (row) => row.games));
  const size = `${counted(all.length, 'variant')}, ${counted(games, 'game')}`;
  return blocks(
    paragraph(`${size}. The first is ${setupTitle(variant)}: ${entrantsTitle(variant)}`),
    ...(variant.command === 'advantage' ? [] : entrantTables(sections)),
    sprtTable(sections),
    measureTable(sections, 'first_mover_edge'),
    measureTable(sections, 'mean_casts'),
    gamesTable(sections),
    notesOf(all),
  );
}
