// How long the games were.
import { counted, grouped } from '../../../base/text.js';
import type { Section } from '../../../results/study.js';
import { lengthsOf } from '../../../stats/measures.js';
import { sumOf } from '../../../stats/sample.js';
import { percent } from '../../format.js';
import { columnsOver } from '../../tables/table.js';
import { histogram } from '../charts/histogram.js';
import { roundUp } from '../charts/round.js';
import type { Figure } from '../figure.js';

/** A few very long games would squeeze all the others into one bar. */
const SHARE_DRAWN = 0.999;

export function lengthFigure(section: Section): Figure {
  const counts = lengthsOf(section.gamesByCasts);
  const total = sumOf(counts, ([, games]) => games);
  let seen = 0;
  const [longest] =
    counts.find(([, games]) => {
      seen += games;
      return seen >= SHARE_DRAWN * total;
    }) ?? counts[0];
  const width = roundUp((longest - counts[0][0]) / (total < 1000 ? 24 : 60));
  const start = width * Math.floor(counts[0][0] / width);
  const binned = new Array<number>(Math.floor((longest - start) / width) + 1).fill(0);
  let longer = 0;
  for (const [length, games] of counts) {
    const bin = Math.floor((length - start) / width);
    if (bin < binned.length) binned[bin] += games;
    else longer += games;
  }
  const bins = binned.map((games, bin) => {
    const first = start + bin * width;
    return { first, last: first + width - 1, games, share: games / total };
  });
  const end = grouped(start + binned.length * width);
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
