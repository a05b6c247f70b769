// How long the games were.
import { counted, grouped } from '../../../base/text.js';
import type { Section } from '../../../results/study.js';
import { lengthsOf, percentileOf } from '../../../stats/measures.js';
import { sumOf } from '../../../stats/sample.js';
import { percent } from '../../format.js';
import { columnsOver } from '../../tables/table.js';
import { histogram } from '../charts/histogram.js';
import { roundUp } from '../charts/round.js';
import type { Figure } from '../figure.js';

/** A few very long games would squeeze all the others into one bar. */
const PERCENT_DRAWN = 99.9;

export function lengthFigure(section: Section): Figure {
  const counts = lengthsOf(section.gamesByCasts);
  const total = sumOf(counts, ([, games]) => games);
  const longest = percentileOf(counts, PERCENT_DRAWN);
  const width = roundUp((longest - counts[0][0]) / (total < 1000 ? 24 : 60));
  const start = width * Math.floor(counts[0][0] / width);
  const bins = Array.from({ length: Math.floor((longest - start) / width) + 1 }, (_, bin) => {
    const [first, last] = [start + bin * width, start + (bin + 1) * width - 1];
    const games = sumOf(counts, ([length, count]) => (length >= first && length <= last ? count : 0));
    return { first, last, games, share: games / total };
  });
  const longer = total - sumOf(bins, ({ games }) => games);
  const end = grouped(start + bins.length * width);
  const { summary } = section;
  const median = summary[0].median_casts;
  const reference = summary.length === 1 ? { value: median, label: `median ${grouped(median)}` } : undefined;
  const notes = [
    `Each bar is ${counted(width, 'cast')} wide.`,
    summary.length > 1 && 'All matchups are counted together.',
    longer > 0 && `Not drawn: ${counted(longer, 'game')} of ${end} casts or more.`,
  ];
  const { names, figures } = columnsOver([
    ...bins.map(({ first, last, games }) => ({ name: [...new Set([first, last])].map(grouped).join(' to '), games })),
    ...(longer > 0 ? [{ name: `${end} or more`, games: longer }] : []),
  ]);
  return {
    name: 'lengths',
    title: 'The length of a game',
    note: notes.filter(Boolean).join(' '),
    columns: [
      names('casts', ({ name }) => name),
      figures('games', ({ games }) => grouped(games)),
      figures('share', ({ games }) => percent(games / total)),
    ],
    chart: () => histogram(bins, { title: 'Casts a game', unit: 'plain', reference }),
  };
}
