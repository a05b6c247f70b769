// What a place in the order of play, or a seat, is worth.
import { grouped } from '../../../base/text.js';
import type { SeatResult } from '../../../results/rows.js';
import type { Section } from '../../../results/study.js';
import { positionKinds } from '../../../results/tests.js';
import { CSV_FILES } from '../../../store/csv.js';
import { levelOf, ordinal, percentDecimals, points, rateFormat, span } from '../../format.js';
import { rawCells, rawHeadings } from '../../luck.js';
import type { Axis } from '../charts/frame.js';
import { intervalChart } from '../charts/intervals.js';
import { stripChart } from '../charts/strips.js';
import { type Figure, MOST_ROWS } from '../figure.js';
import { intervalNote, MOST_MATCHUPS, matchupNamer } from './cells.js';

/** It fits the data, but never so closely that a sliver of a point looks large. */
export const EDGE_AXIS: Axis = {
  title: 'Edge over a fair share, points',
  unit: 'points',
  reference: { value: 0, label: 'fair' },
  spans: [-0.005, 0.005],
};

const WORDS = {
  order: { title: 'The edge by order of play', heading: 'Player', first: "The first mover's edge" },
  seat: { title: 'The edge by seat', heading: 'Seat', first: "The first seat's edge" },
};

const placeOf = ({ by, position }: SeatResult): string =>
  by === 'order' ? `moves ${ordinal(position)}` : `seat ${position}`;

function edges(section: Section, by: SeatResult['by']): Figure[] {
  const all = section.seats
    .filter((row) => row.edge !== null)
    .map((row) => ({ value: Number(row.edge), low: Number(row.edge_low), high: Number(row.edge_high), ...row }));
  const rows = all.filter((row) => row.by === by);
  if (rows.length === 0) return [];
  const [level, rate, matchup, words] = [levelOf([section]), rateFormat(all), matchupNamer(section), WORDS[by]];
  const decimals = percentDecimals(all);
  const edge = (value: number): string => points(value, decimals);
  const several = section.summary.length > 1;
  const table = {
    headings: [words.heading, 'Edge, points', level, 'Win rate', level, 'Wins', ...rawHeadings(section, 'page')],
    count: rows.length,
    rows: rows
      .slice(0, MOST_ROWS)
      .map((row) => [
        several ? `${matchup(row.matchup)}: ${placeOf(row)}` : placeOf(row),
        edge(row.value),
        span(row, edge),
        ...rate(row),
        grouped(row.wins),
        ...rawCells(row),
      ]),
    file: CSV_FILES.seats,
  };
  const figure = { name: `edge-by-${by}`, title: words.title, table };
  const meaning = 'An edge is a share of the finished games, less the fair share.';
  if (section.summary.length > MOST_MATCHUPS) {
    const strips = [...new Set(rows.map(placeOf))].map((name) => ({
      name,
      values: rows.filter((row) => placeOf(row) === name).map(({ value }) => value),
    }));
    const note = `${meaning} Each tick is a matchup, with its sampling error.`;
    return [{ ...figure, note, chart: () => stripChart(words.heading, strips, EDGE_AXIS) }];
  }
  const drawn = (row: SeatResult): boolean => !several || row.position === 1;
  const estimates = rows
    .filter(drawn)
    .map((row) => ({ ...row, name: several ? matchup(row.matchup) : placeOf(row), figure: edge(row.value) }));
  // Order and seat share a scale, so that they can be compared by eye.
  const spans = [...(EDGE_AXIS.spans ?? []), ...all.filter(drawn).flatMap(({ low, high }) => [low, high])];
  return [
    {
      ...figure,
      title: several ? words.first : words.title,
      note: `${meaning} ${intervalNote([section])}`,
      chart: () => intervalChart(several ? 'Matchup' : words.heading, estimates, { ...EDGE_AXIS, spans }),
    },
  ];
}

export function fairnessFigures(section: Section): Figure[] {
  return positionKinds(section.variant).flatMap((by) => edges(section, by));
}
