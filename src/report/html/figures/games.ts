// What the games were like.
import type { Section } from '../../../results/study.js';
import { endingColumn } from '../../../results/summary.js';
import { CSV_FILES } from '../../../store/csv.js';
import { capitalised, estimateIn, levelOf, percent } from '../../format.js';
import { endingsAmong, gamesTable, inWords, namedSummaries } from '../../tables/games.js';
import { columnsOver } from '../../tables/table.js';
import { intervalChart } from '../charts/intervals.js';
import { MOST_MATCHUPS, stackChart, stripChart } from '../charts/strips.js';
import type { Figure } from '../figure.js';
import { lengthFigure } from './lengths.js';

/** Shares that add up to a whole. */
interface Split extends Pick<Figure, 'name' | 'title' | 'note'> {
  readonly whole: string;
  /** Each part's column of the summary, by its name. */
  readonly parts: Readonly<Record<string, string>>;
}

const CASTS: Split = {
  name: 'casts',
  title: 'What a cast offered',
  note: 'Playing the same dice in another order counts as another move. ',
  whole: 'Share of casts',
  parts: { 'no move': 'share_lost', 'a forced move': 'share_forced', 'several legal moves': 'share_choice' },
};

function splitFigure(sections: readonly Section[], { name, title, note = '', whole, parts }: Split): Figure {
  const rows = namedSummaries(sections).map((row): typeof row => ({
    ...row,
    share_unfinished: row.unfinished / row.games,
  }));
  const heading = sections.length > 1 ? 'Variant' : 'Matchup';
  const partNames = Object.keys(parts);
  const stacks = rows.map((row) => ({
    name: row.name,
    values: Object.values(parts).map((key) => Number(row[key] ?? 0)),
  }));
  const { names, figures } = columnsOver(stacks);
  const shares = partNames.map((part, at) => figures(capitalised(part), ({ values }) => percent(values[at])));
  const table = { name, title, note, columns: [names(heading, (row) => row.name), ...shares], file: CSV_FILES.summary };
  const axis = { title: whole, unit: 'percent', spans: [0, 1] } as const;
  if (rows.length > MOST_MATCHUPS) {
    const strips = partNames.map((part, at) => ({ name: part, values: stacks.map(({ values }) => values[at]) }));
    return { ...table, note: `${note}Each tick is a matchup.`, chart: () => stripChart('Outcome', strips, axis) };
  }
  if (rows.length > 1) return { ...table, chart: () => stackChart(heading, partNames, stacks, whole) };
  const readings = partNames.map((part, at) => ({
    ...estimateIn(rows[0], parts[part], 'percent'),
    name: part,
    figure: percent(stacks[0].values[at]),
  }));
  const dots = `A dot is an estimate, and its whiskers are its ${levelOf(sections)}.`;
  const unfinished = 'unfinished' in parts ? ' The unfinished games have none.' : '';
  return { ...table, note: note + dots + unfinished, chart: () => intervalChart('Outcome', readings, axis) };
}

/** A sweep has its lengths and its casts as measures of its own. */
export function gameFigures(sections: readonly Section[]): Figure[] {
  const parts = Object.fromEntries(endingsAmong(sections).map((ending) => [inWords(ending), endingColumn(ending)]));
  if (sections.some(({ summary }) => summary.some((row) => row.unfinished > 0))) parts.unfinished = 'share_unfinished';
  const [ending, ...others] = Object.keys(parts);
  const split = { name: 'endings', title: 'How the games ended', whole: 'Share of games', parts };
  const endings = others.length > 0 ? [splitFigure(sections, split)] : [];
  const table = gamesTable(sections);
  const note = table.note + (others.length > 0 ? '' : ` Every game ended the same way: ${ending}.`);
  const figures = sections.length > 1 ? endings : [lengthFigure(sections[0]), ...endings, splitFigure(sections, CASTS)];
  return [...figures, { ...table, note, wide: true }];
}
