// The tables of a sweep, with a row for each variant.
import { counted, grouped } from '../../base/text.js';
import type { Section } from '../../results/study.js';
import { CSV_FILES } from '../../store/csv.js';
import { levelOf, written } from '../format.js';
import { MEASURES } from '../measures.js';
import { sprtConclusion } from '../stop-findings.js';
import { type Experiment, type Series, variantName } from '../sweep-series.js';
import { ASIDE, columnsOver, type Table } from './table.js';

export function seriesTable({ name, title, measure, points, decimals }: Series): Table {
  const { names, figures, estimates } = columnsOver(points);
  const keys = Object.keys(points[0].variant.swept);
  const { unit, change } = MEASURES[measure];
  const columns = [
    names('variant', ({ variant }) => variantName(variant), { omit: ['terminal'] }),
    ...keys.map((key) => names(key, ({ variant }) => `${variant.swept[key]}`, { omit: ['page', 'paper'] })),
    estimates('value', ({ estimate }) => estimate, { decimals }),
    estimates(`less the first${change === 'points' ? ', points' : ''}`, ({ difference }) => difference, { decimals }),
    figures('raw value', ({ raw }) => raw && written(raw.value, unit, decimals), ASIDE),
    figures('worth, games', ({ raw }) => raw && grouped(raw.worth), ASIDE),
  ];
  return { name, title, columns, level: levelOf(points), file: CSV_FILES.differences };
}

/** The other measures are columns of the table of games. */
export function sweepTables({ series }: Experiment): Table[] {
  return series.filter(({ owner, main, measure }) => owner || main || measure === 'mean_casts').map(seriesTable);
}

export function sprtTable(sections: readonly Section[]): Table {
  const tested = sections.filter(({ stops }) => stops[0]?.rule === 'sprt');
  const { names, figures } = columnsOver(tested);
  const columns = [
    names('variant', ({ variant }) => variantName(variant)),
    figures('after', ({ stops }) => counted(stops[0].games, 'game')),
    names('decision', ({ stops }) => sprtConclusion(stops[0])),
  ];
  return { name: 'sprt', title: "The SPRT on the first entrant's win rate", columns, file: CSV_FILES.stops };
}
