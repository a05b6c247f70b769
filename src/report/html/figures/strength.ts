// How strong each entrant is, and at what cost.
import { grouped } from '../../../base/text.js';
import { intervalOf } from '../../../results/played.js';
import type { Section } from '../../../results/study.js';
import { CSV_FILES } from '../../../store/csv.js';
import { duration, levelOf, percent, rateFormat, signed, span } from '../../format.js';
import { rawCells, rawHeadings } from '../../luck.js';
import type { Axis } from '../charts/frame.js';
import { extremesNote, intervalChart } from '../charts/intervals.js';
import { timeChart } from '../charts/plot.js';
import type { Figure } from '../figure.js';
import { entrantNamer, intervalNote } from './cells.js';
import { pairFigures } from './pairs.js';

const MOST_NAMED = 8;
const MOST_TIMED = 30;

function rateAxis({ standings }: Section): Axis {
  const [{ fair_share: value }] = standings;
  return {
    title: standings.some(({ seats }) => seats > 1) ? 'Win rate a seat' : 'Win rate',
    unit: 'percent',
    reference: { value, label: `fair share, ${percent(value)}` },
  };
}

function winRates(section: Section): Figure {
  const { standings, variant, summary } = section;
  const [level, format, named, axis] = [
    levelOf([section]),
    rateFormat(standings),
    entrantNamer(section),
    rateAxis(section),
  ];
  const estimates = standings.map((row) => ({
    ...intervalOf(row.win_rate, row),
    name: named(row.strategy),
    figure: format(row)[0],
  }));
  const mean = summary.length > 1 ? " A rate is the mean of the entrant's matchups." : '';
  const gauntlet = variant.gauntlet ? ` The others played only at tables with ${variant.entrants[0].label}.` : '';
  return {
    name: 'win-rates',
    title: 'Win rates',
    note: `${intervalNote([section])}${mean}${gauntlet}${extremesNote(standings.length)}`,
    table: {
      headings: ['Strategy', axis.title, level, 'Wins', ...rawHeadings(section, 'page')],
      rows: standings.map((row) => [named(row.strategy), ...format(row), grouped(row.wins), ...rawCells(row)]),
      file: CSV_FILES.standings,
    },
    chart: () => intervalChart('Strategy', estimates, axis),
    open: variant.command === 'compare',
  };
}

function ratings(section: Section): Figure[] {
  if (section.ratings.length === 0) return [];
  const [level, named] = [levelOf([section]), entrantNamer(section)];
  const elo = (rating: number): string => signed(rating, 0);
  const estimates = section.ratings.map((row) => ({
    ...intervalOf(row.rating, row),
    strategy: row.strategy,
    name: named(row.strategy),
    figure: elo(row.rating),
  }));
  const axis: Axis = { title: 'Rating, Elo', unit: 'plain', reference: { value: 0, label: "the field's mean" } };
  return [
    {
      name: 'ratings',
      title: 'Ratings',
      note: `${intervalNote([section])}${extremesNote(estimates.length)}`,
      table: {
        headings: ['Strategy', 'Elo', level],
        rows: estimates.map((row) => [row.strategy, row.figure, span(row, elo)]),
        file: CSV_FILES.ratings,
      },
      chart: () => intervalChart('Strategy', estimates, axis),
    },
  ];
}

function strengthByTime(section: Section): Figure[] {
  const { standings, secondsPerChoice } = section;
  const timed = standings.flatMap((row, index) => {
    const seconds = secondsPerChoice.get(row.strategy) ?? 0;
    return seconds > 0 ? [{ ...row, seconds, place: index + 1 }] : [];
  });
  if (timed.length < 2) return [];
  const [format, named, axis] = [rateFormat(standings), entrantNamer(section), rateAxis(section)];
  const numbered = timed.length > MOST_NAMED;
  const points = timed.slice(0, MOST_TIMED).map((row) => ({
    ...intervalOf(row.win_rate, row),
    at: row.seconds,
    name: numbered ? `${row.place}` : named(row.strategy),
  }));
  const notes = [
    'Up and to the left is better; the dashed line is a fair share. Times depend on the machine, and are rough in a short run.',
    numbered && 'Numbers are places in the standings.',
    timed.length > MOST_TIMED && `Only the best ${MOST_TIMED} are drawn.`,
  ];
  return [
    {
      name: 'strength-by-time',
      title: 'Strength against time',
      note: notes.filter(Boolean).join(' '),
      table: {
        headings: ['Strategy', axis.title, 'Time a choice'],
        rows: timed.map((row) => [named(row.strategy), format(row)[0], duration(row.seconds)]),
      },
      chart: () => timeChart(points, axis),
    },
  ];
}

export function strengthFigures(section: Section): Figure[] {
  if (section.variant.command === 'advantage') return [];
  return [winRates(section), ...ratings(section), ...pairFigures(section), ...strengthByTime(section)];
}
