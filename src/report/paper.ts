// A run's main tables as Markdown or LaTeX, with no more digits than their intervals support.
import { counted, grouped, printable } from '../base/text.js';
import { intervalOf } from '../results/played.js';
import type { Section, Study } from '../results/study.js';
import { positionKinds } from '../results/tests.js';
import type { Interval } from '../stats/intervals.js';
import { caveatsOf, entrantsTitle, gamesIn, setupTitle } from './findings.js';
import { levelOf, ordinal, pValue, signed } from './format.js';
import { MEASURES } from './measures.js';
import { warningsAmong } from './sweep-findings.js';
import { type Experiment, experimentsOf, variantName } from './sweep-series.js';

export type PaperFormat = 'markdown' | 'latex';

/** Its first `names` columns are text, and the rest figures. */
interface PaperTable {
  readonly caption: string;
  readonly names: number;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** An estimate and its interval, to the margin's first significant digit, or its second if that is a 1 or a 2. */
export function rounded({ value, low, high }: Interval, scale: number, withSign = false): [string, string] {
  const margin = (scale * (high - low)) / 2;
  const decimals = margin > 0 ? Math.min(8, Math.max(0, Math.ceil(-Math.log10(margin / 3)))) : 2;
  const text = (figure: number): string => signed(scale * figure, decimals).replace(withSign ? /^$/ : /^\+/, '');
  return [text(value), `${text(low)} to ${text(high)}`];
}

function sectionTables(section: Section): PaperTable[] {
  const { variant, standings, ratings, verdicts, seats, places, summary } = section;
  const level = levelOf([section]);
  const share = (value: number, row: { ci_low: number; ci_high: number }): string[] =>
    rounded(intervalOf(value, row), 100).map((text) => text.replace(/-[\d.]+/g, '0'));
  const rating = (strategy: string): string[] =>
    ratings.flatMap((row) => (row.strategy === strategy ? rounded(intervalOf(row.rating, row), 1, true) : []));
  const shared = standings.some((row) => row.seats > 1);
  const tables = [
    variant.command !== 'advantage' && {
      caption: 'Win rates',
      names: 1,
      headings: ['Strategy', 'Games', shared ? 'Win rate a seat, %' : 'Win rate, %', level].concat(
        ratings.length > 0 ? ['Elo', level] : [],
      ),
      rows: standings.map((row) => [
        row.strategy,
        grouped(row.games),
        ...share(row.win_rate, row),
        ...rating(row.strategy),
      ]),
    },
    {
      caption: verdicts.length > 1 ? "Differences, with p-values corrected by Holm's method" : 'The difference',
      names: 2,
      headings: ['Strategy', 'Opponent', 'Difference, points', level, 'p'],
      rows: verdicts.map((row) => [
        row.strategy,
        row.opponent,
        ...rounded(intervalOf(row.difference, row), 100, true),
        pValue(row.p_adjusted).replace('= ', ''),
      ]),
    },
    summary.length === 1 &&
      (variant.command === 'advantage' || variant.position !== undefined) && {
        caption: 'The worth of the order of play and of the seat',
        names: 1,
        headings: ['Player', 'Win rate, %', level, 'Edge, points', level],
        rows: seats
          .filter(({ by }) => positionKinds(variant).includes(by))
          .map((row) => [
            row.by === 'order' ? `moves ${ordinal(row.position)}` : `seat ${row.position}`,
            ...share(row.win_rate, row),
            ...(row.edge === null
              ? ['', '']
              : rounded({ value: row.edge, low: Number(row.edge_low), high: Number(row.edge_high) }, 100, true)),
          ]),
      },
    {
      caption: 'Places',
      names: 2,
      headings: ['Strategy', 'Place', 'Share a seat, %', level, 'Mean place', level],
      rows: places.map((row) => [
        row.strategy,
        ordinal(row.place),
        ...share(row.share, row),
        ...(row.place > 1
          ? ['', '']
          : rounded({ value: row.mean_place, low: row.mean_place_low, high: row.mean_place_high }, 1)),
      ]),
    },
  ];
  return tables.filter((table) => table !== false);
}

function sweepTables({ sections, series }: Experiment): PaperTable[] {
  const level = levelOf(sections);
  const main = series.filter(({ owner, measure }) => owner ?? /^(first_mover_edge|mean_casts)$/.test(measure));
  return main.map(({ title, measure, points }) => {
    const scale = MEASURES[measure].rate ? 100 : 1;
    const edge = measure.endsWith('_edge');
    return {
      caption: title,
      names: 1,
      headings: ['Variant', MEASURES[measure].rate && !edge ? 'Value, %' : 'Value', level, 'Less the first', level],
      rows: points.map(({ variant, estimate, difference }) => [
        variantName(variant),
        ...rounded(estimate, scale, edge),
        ...(difference ? rounded(difference, scale, true) : ['', '']),
      ]),
    };
  });
}

function tablesOf(study: Study): PaperTable[] {
  return experimentsOf(study).flatMap(({ sections, series }) => {
    const [{ variant }] = sections;
    const played = [
      variant.experiment,
      `${sections.length > 1 ? 'The first variant is ' : ''}${setupTitle(variant)}: ${entrantsTitle(variant)}`,
      `${counted(gamesIn(sections), 'game')}${variant.luckAdjust ? ', luck-adjusted' : ''}, seed ${variant.seed}`,
      ...[...caveatsOf(sections, study.partial), ...warningsAmong(sections)].map((text) => text.replace(/\.$/, '')),
    ];
    return (sections.length > 1 ? sweepTables({ sections, series }) : sectionTables(sections[0]))
      .filter(({ rows }) => rows.length > 0)
      .map((table) => ({ ...table, caption: `${[table.caption, ...played].filter(Boolean).join('. ')}.` }));
  });
}

function markdown({ caption, names, headings, rows }: PaperTable): string[] {
  const text = (words: string): string => printable(words).replace(/[\\`*_[\]<>|&~#$!@]/g, '\\$&');
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = line(headings.map((_, column) => (column < names ? '---' : '---:')));
  return [`Table: ${text(caption)}`, '', line(headings.map(text)), rule, ...rows.map((row) => line(row.map(text)))];
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '×': '$\\times$',
  // After the end of a row these would be read as its options.
  '[': '{[}',
  '*': '{*}',
  // Two in a row would be set as a dash.
  '--': '-{}-{}',
};

function latex({ caption, names, headings, rows }: PaperTable): string[] {
  const text = (words: string): string =>
    printable(words).replace(/--|[\\^~<>|`×[*{}$&#_%]/g, (sign) => LATEX[sign] ?? `\\${sign}`);
  const figure = (cell: string): string => text(cell).replace(/(?<!e)-/g, '$-$');
  const line = (cells: readonly string[]): string => `    ${cells.join(' & ')} \\\\`;
  return [
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${text(caption)}}`,
    `  \\begin{tabular}{${'l'.repeat(names).padEnd(headings.length, 'r')}}`,
    '    \\hline',
    line(headings.map(text)),
    '    \\hline',
    ...rows.map((row) => line(row.map((cell, column) => (column < names ? text(cell) : figure(cell))))),
    '    \\hline',
    '  \\end{tabular}',
    '\\end{table}',
  ];
}

export function paperText(study: Study, format: PaperFormat): string {
  const tables = tablesOf(study).map(format === 'latex' ? latex : markdown);
  return tables.map((lines) => lines.join('\n')).join('\n\n');
}
