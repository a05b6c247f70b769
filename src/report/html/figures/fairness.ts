// What a place in the order of play, or a seat, is worth.
import type { SeatResult } from '../../../results/rows.js';
import type { Section } from '../../../results/study.js';
import { positionKinds } from '../../../results/tests.js';
import { matchupNamer } from '../../tables/games.js';
import { positionName, seatsTable } from '../../tables/strength.js';
import { readingsOf } from '../../tables/table.js';
import type { Axis } from '../charts/frame.js';
import { MOST_MATCHUPS, stripChart } from '../charts/strips.js';
import { dotFigure, type Figure } from '../figure.js';

/** It fits the data, but never so closely that a sliver of a point looks large. */
export const EDGE_AXIS = {
  title: 'Edge over a fair share, points',
  unit: 'points',
  reference: { value: 0, label: 'fair' },
  spans: [-0.005, 0.005],
} satisfies Axis;

const MEANING = ' An edge is a share of the finished games, less the fair share.';

function edges(section: Section, by: SeatResult['by']): Figure[] {
  const all = section.seats.filter((row) => row.edge !== null);
  const rows = all.filter((row) => row.by === by);
  if (rows.length === 0) return [];
  const table = seatsTable(section, [by]);
  if (section.summary.length > MOST_MATCHUPS) {
    const strips = [...new Set(rows.map(positionName))].map((name) => ({
      name,
      values: rows.filter((row) => positionName(row) === name).map(({ edge }) => Number(edge)),
    }));
    const note = `Each tick is a matchup, with its sampling error.${MEANING}`;
    return [{ ...table, note, chart: () => stripChart('Player', strips, EDGE_AXIS) }];
  }
  const several = section.summary.length > 1;
  const drawn = (row: SeatResult): boolean => !several || row.position === 1;
  // Order and seat share a scale, so that they can be compared by eye.
  const ends = all.filter(drawn).flatMap((row) => [Number(row.edge_low), Number(row.edge_high)]);
  const axis = { ...EDGE_AXIS, spans: [...EDGE_AXIS.spans, ...ends] };
  const matchup = matchupNamer(section);
  const readings = readingsOf(table, 'edge')
    .map((reading, at) => (several ? { ...reading, name: matchup(rows[at].matchup) } : reading))
    .filter((_, at) => drawn(rows[at]));
  const title = several ? `The first ${by === 'order' ? 'mover' : 'seat'}'s edge` : table.title;
  return [dotFigure({ ...table, title }, readings, axis, MEANING)];
}

export function fairnessFigures(section: Section): Figure[] {
  return positionKinds(section.variant).flatMap((by) => edges(section, by));
}
