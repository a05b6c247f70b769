// What the games were like.
import { grouped } from '../../../base/text.js';
import type { Summary } from '../../../results/rows.js';
import type { Section } from '../../../results/study.js';
import { endingColumn, endingsOf } from '../../../results/summary.js';
import { CSV_FILES } from '../../../store/csv.js';
import { capitalised, percent } from '../../format.js';
import { intervalChart } from '../charts/intervals.js';
import { stackChart } from '../charts/stacks.js';
import { stripChart } from '../charts/strips.js';
import type { Figure } from '../figure.js';
import { intervalNote, MOST_MATCHUPS, matchupNamer } from './cells.js';
import { lengthFigure } from './lengths.js';

/** A row of the summary, and what to call it. */
export interface SummaryRow {
  readonly name: string;
  readonly section: Section;
  readonly row: Summary;
}

/** Shares that add up to a whole: each part's name and its column of the summary. */
interface Split {
  readonly name: string;
  readonly title: string;
  readonly whole: string;
  readonly note?: string;
  readonly parts: readonly (readonly [name: string, column: string])[];
}

const CASTS: Split = {
  name: 'casts',
  title: 'What a cast offered',
  whole: 'Share of casts',
  note: 'Playing the same dice in another order counts as another move. ',
  parts: [
    ['no move', 'share_lost'],
    ['a forced move', 'share_forced'],
    ['several legal moves', 'share_choice'],
  ],
};

function endingSplit(rows: readonly SummaryRow[]): Split {
  const endings = new Set(rows.flatMap(({ section }) => endingsOf(section.variant)));
  const parts = [...endings].map((ending) => [ending.replaceAll('-', ' '), endingColumn(ending)] as const);
  if (rows.some(({ row }) => row.unfinished > 0)) parts.push(['unfinished', 'unfinished']);
  return { name: 'endings', title: 'How the games ended', whole: 'Share of games', parts };
}

const shareOf = (row: Summary, column: string): number =>
  column === 'unfinished' ? row.unfinished / row.games : Number(row[column] ?? 0);

function splitFigure(
  heading: string,
  rows: readonly SummaryRow[],
  { name, title, whole, parts, note = '' }: Split,
): Figure {
  const names = parts.map(([part]) => part);
  const stacks = rows.map(({ name, row }) => ({ name, values: parts.map(([, column]) => shareOf(row, column)) }));
  const table = {
    headings: [heading, ...names.map(capitalised)],
    rows: stacks.map(({ name, values }) => [name, ...values.map((share) => percent(share))]),
    file: CSV_FILES.summary,
  };
  const figure = { name, title, table, note };
  const axis = { title: whole, unit: 'percent', spans: [0, 1] } as const;
  if (rows.length > MOST_MATCHUPS) {
    const strips = names.map((part, index) => ({ name: part, values: stacks.map(({ values }) => values[index]) }));
    return { ...figure, note: `${note}Each tick is a matchup.`, chart: () => stripChart('Outcome', strips, axis) };
  }
  if (rows.length > 1) return { ...figure, chart: () => stackChart(heading, names, stacks, whole) };
  const [{ row, section }] = rows;
  const estimates = parts.map(([part, column]) => {
    const value = shareOf(row, column);
    const [low, high] = ['low', 'high'].map((end) => Number(row[`${column}_${end}`] ?? value));
    return { name: part, value, low, high, figure: percent(value) };
  });
  return {
    ...figure,
    note: `${note}${intervalNote([section])}${names.includes('unfinished') ? ' The unfinished games have none.' : ''}`,
    chart: () => intervalChart('Outcome', estimates, axis),
  };
}

/** Nothing, where all games end one way; the table of measures says which. */
export function endingFigures(heading: string, rows: readonly SummaryRow[]): Figure[] {
  const split = endingSplit(rows);
  return split.parts.length > 1 ? [splitFigure(heading, rows, split)] : [];
}

export function measuresFigure(heading: string, rows: readonly SummaryRow[]): Figure {
  const columns: [heading: string, cell: (row: Summary) => string][] = [
    ['Games', (row) => grouped(row.games)],
    ['Casts ± sd', (row) => `${row.mean_casts.toFixed(1)} ± ${row.sd_casts.toFixed(1)}`],
    ['Median casts', (row) => grouped(row.median_casts)],
    ['5th to 95th percentile', (row) => `${grouped(row.p5_casts)} to ${grouped(row.p95_casts)}`],
    ['Turns ± sd', (row) => `${row.mean_turns.toFixed(1)} ± ${row.sd_turns.toFixed(1)}`],
    ['Captures', (row) => row.mean_captures.toFixed(2)],
    ['Moves, where several', (row) => row.mean_options?.toFixed(2) ?? '-'],
  ];
  if (rows.some(({ row }) => row.mean_lead_changes !== null)) {
    columns.push(
      ['Lead changes', (row) => row.mean_lead_changes?.toFixed(2) ?? '-'],
      ['Comebacks', (row) => (row.share_comebacks === null ? '-' : percent(row.share_comebacks, 1))],
    );
  }
  const { parts } = endingSplit(rows);
  return {
    name: 'measures',
    title: 'A game in figures',
    note: `Means, unless the heading says otherwise.${parts.length === 1 ? ` Every game ended the same way: ${parts[0][0]}.` : ''}`,
    table: {
      headings: [heading, ...columns.map(([title]) => title)],
      rows: rows.map(({ name, row }) => [name, ...columns.map(([, cell]) => cell(row))]),
      file: CSV_FILES.summary,
    },
    wide: true,
  };
}

export function gameFigures(section: Section): Figure[] {
  const named = matchupNamer(section);
  const rows = section.summary.map((row) => ({ name: named(row.matchup), section, row }));
  return [
    lengthFigure(section),
    ...endingFigures('Matchup', rows),
    splitFigure('Matchup', rows, CASTS),
    measuresFigure('Matchup', rows),
  ];
}
