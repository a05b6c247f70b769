// The places of games that were played on.
import type { Section } from '../../../results/study.js';
import { CSV_FILES } from '../../../store/csv.js';
import { capitalised, levelOf } from '../../format.js';
import { placesTable } from '../../places.js';
import { variantName } from '../../sweep-series.js';
import { MOST_ROWS } from '../charts/rows.js';
import { stackChart } from '../charts/stacks.js';
import type { Figure } from '../figure.js';

/** In a sweep, one figure has the strategies of all its variants. */
export function placeFigures(sections: readonly Section[]): Figure[] {
  const players = sections.reduce((most, { variant }) => Math.max(most, variant.setup.players), 0);
  const tables = sections.map((section) => ({ section, ...placesTable(section) }));
  const rows = tables.flatMap(({ section, rows }) =>
    rows.map(([strategy, ...cells]) => ({
      name: sections.length > 1 ? `${variantName(section.variant)}: ${strategy}` : strategy,
      values: section.places.filter((row) => row.strategy === strategy).map(({ share }) => share),
      // A smaller table has fewer places.
      cells: cells.toSpliced(-1, 0, ...new Array<string>(players + 1 - cells.length).fill('')),
    })),
  );
  if (rows.length === 0) return [];
  const [, ...headings] = tables.find((table) => table.headings.length === players + 2)?.headings ?? [];
  const cut = rows.length > MOST_ROWS ? ` Only the first ${MOST_ROWS} are drawn.` : '';
  return [
    {
      name: 'places',
      title: 'Places',
      note: `How often a seat of each strategy took each place. The table has each figure ± its ${levelOf(sections)}.${cut}`,
      table: {
        headings: ['Strategy', ...headings.map(capitalised)],
        rows: rows.map(({ name, cells }) => [name, ...cells]),
        file: CSV_FILES.places,
      },
      chart: () => stackChart('Strategy', headings.slice(0, -1), rows.slice(0, MOST_ROWS), 'Share of games'),
      open: true,
    },
  ];
}
