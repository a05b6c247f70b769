// One variant's results in the terminal.

import { counted, grouped } from '../../base/text.js';
import { intervalOf } from '../../results/played.js';
import type { Summary } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { endingColumn, endingsOf } from '../../results/summary.js';
import { positionKinds } from '../../results/tests.js';
import { sumOf } from '../../stats/sample.js';
import { entrantsTitle, findingsOf, roundingNote, setupTitle, warningsOf } from '../findings.js';
import {
  duration,
  ordinal,
  percent,
  percentDecimals,
  plainPercent,
  points,
  pValue,
  rateFormat,
  signed,
  span,
} from '../format.js';
import { rawCells, rawHeadings } from '../luck.js';
import { placesTable } from '../places.js';
import { blocks, paragraph, table } from './layout.js';

/** More entrants or matchups than these are left to the CSV files. */
const MOST_CROSSED = 12;
const MOST_LISTED = 28;

function standingsTable(section: Section): string[] {
  const { standings, ratings, secondsPerChoice, confidence } = section;
  const level = `${plainPercent(confidence)} interval`;
  const rate = rateFormat(standings);
  const shared = standings.some(({ seats }) => seats > 1);
  const faulty = standings.some(({ faults }) => faults > 0);
  const rated = ratings.length > 0;
  const timed = secondsPerChoice.size > 0;
  const headings = [
    shared && 'seats',
    'wins',
    shared ? 'win rate a seat' : 'win rate',
    level,
    ...rawHeadings(section, 'terminal'),
    rated && 'Elo',
    rated && level,
    faulty && 'faults',
    timed && 'a choice',
  ];
  const rows = standings.map((row) => {
    const rating = ratings.find(({ strategy }) => strategy === row.strategy);
    const seconds = secondsPerChoice.get(row.strategy);
    return [
      row.strategy,
      ...(shared ? [row.seats] : []),
      grouped(row.wins),
      ...rate(row),
      ...rawCells(row),
      ...(rating ? [signed(rating.rating, 0), span(intervalOf(rating.rating, rating), (end) => signed(end, 0))] : []),
      ...(faulty ? [grouped(row.faults)] : []),
      ...(timed ? [seconds === undefined ? '-' : duration(seconds)] : []),
    ];
  });
  return table(['<strategy', ...headings.filter((heading) => heading !== false)], rows);
}

function positionsTable({ seats, variant, confidence, secondsPerChoice }: Section): string[] {
  const shown = seats.filter(({ by }) => positionKinds(variant).includes(by));
  const rate = rateFormat(shown);
  const level = `${plainPercent(confidence)} interval`;
  const decimals = percentDecimals(shown.map((row) => intervalOf(row.win_rate, row)));
  const rows = shown.map((row) => [
    row.by === 'order' ? `moves ${ordinal(row.position)}` : `seat ${row.position}`,
    grouped(row.wins),
    ...rate(row),
    ...(row.edge === null
      ? ['-', '-']
      : [
          points(row.edge, decimals),
          `${points(Number(row.edge_low), decimals)} to ${points(Number(row.edge_high), decimals)}`,
        ]),
    ...rawCells(row),
  ]);
  const times = [...secondsPerChoice].flatMap(([label, seconds]) =>
    paragraph(`  ${label} takes ${duration(seconds)} a choice.`),
  );
  return [
    ...table(
      ['<player', 'wins', 'win rate', level, 'edge, points', level, ...rawHeadings({ variant }, 'terminal')],
      rows,
    ),
    ...times,
  ];
}

function placesLines(section: Section): string[] {
  const { headings, rows } = placesTable(section);
  return rows.length === 0 ? [] : table(headings.with(0, `<${headings[0]}`), rows);
}

/** What each seat of a given position is worth, whoever sits in it. */
function seatShares(section: Section): string[] {
  if (section.summary.length > 1) return ["  Each seat's share of each matchup is in seats.csv."];
  return positionsTable({ ...section, secondsPerChoice: new Map() });
}

function crossTable({ standings, verdicts }: Section): string[] {
  if (standings.length > MOST_CROSSED) return ['  The result of every pair is in verdicts.csv.'];
  const cell = (own: string, other: string): string => {
    const row = verdicts.find(
      ({ strategy, opponent }) => own !== other && [strategy, opponent].every((name) => name === own || name === other),
    );
    if (row === undefined) return '- ';
    return `${percent(row.strategy === own ? row.win_rate : row.opponent_win_rate, 1)}${row.verdict === 'stronger' ? '*' : ' '}`;
  };
  const rows = standings.map(({ strategy }, index) => [
    `${index + 1} ${strategy}`,
    ...standings.map((other) => cell(strategy, other.strategy)),
  ]);
  return [
    ...table(["<the row's win rate when it meets", ...standings.map((_, index) => `${index + 1} `)], rows),
    "  * a significant difference, after Holm's correction",
  ];
}

function undecidedPairs({ verdicts }: Section): string[] {
  const rows = verdicts
    .filter(({ verdict }) => verdict === 'undecided')
    .map((row) => [
      `${row.strategy} and ${row.opponent}`,
      points(row.difference),
      pValue(row.p_adjusted).replace('= ', ''),
      row.games_needed === null ? 'played alike' : grouped(row.games_needed),
    ]);
  const headings = ['<cannot be told apart', 'difference, points', 'corrected p', 'games that would'];
  return rows.length === 0 || rows.length > MOST_LISTED ? [] : table(headings, rows);
}

function lengthCell(row: Summary, unit: 'casts' | 'turns'): string {
  return `${row[`mean_${unit}`].toFixed(1)} ± ${row[`sd_${unit}`].toFixed(1)}`;
}

function oneMatchup({ variant }: Section, row: Summary): string[] {
  const length = (unit: 'casts' | 'turns'): string =>
    `mean ${row[`mean_${unit}`].toFixed(1)}, standard deviation ${row[`sd_${unit}`].toFixed(1)}, median ${row[`median_${unit}`]}, ` +
    `5th to 95th percentile ${row[`p5_${unit}`]} to ${row[`p95_${unit}`]}`;
  const options = row.mean_options === null ? '' : ` (${row.mean_options.toFixed(2)} on average)`;
  const endings = endingsOf(variant).map(
    (ending) => `${percent(Number(row[endingColumn(ending)]), 1)} ${ending.replaceAll('-', ' ')}`,
  );
  const leads = `changes ${row.mean_lead_changes?.toFixed(2)} times a game; ${percent(row.share_comebacks ?? 0, 1)} of winners were behind at half time`;
  return table(
    ['<casts a game', `<${length('casts')}`],
    [
      ['turns a game', length('turns')],
      ['captures', `${row.mean_captures.toFixed(2)} a game`],
      [
        'casts',
        `${percent(row.share_lost, 1)} lost, ${percent(row.share_forced, 1)} forced, ${percent(row.share_choice, 1)} with more than one legal move${options}`,
      ],
      ['endings', endings.join(', ')],
      ...(row.mean_lead_changes === null ? [] : [['the lead', leads]]),
    ],
  );
}

/** The designers' measures, a line for each of several matchups of one game. */
export function measuresTable(
  heading: string,
  rows: readonly { name: string; section: Section; row: Summary }[],
): string[] {
  if (rows.length > MOST_LISTED) return ['  Lengths, captures and endings are in summary.csv.'];
  const endings = [...new Set(rows.flatMap(({ section }) => endingsOf(section.variant)))];
  const shown = endings.length > 1 ? endings : [];
  const leads = rows.some(({ row }) => row.mean_lead_changes !== null);
  const share = (value: unknown): string => (typeof value === 'number' ? percent(value, 0) : '-');
  return table(
    [
      `<${heading}`,
      'casts ± sd',
      '5%/50%/95%',
      'turns',
      'captures',
      'no/one/more moves',
      'options',
      ...shown,
      ...(leads ? ['lead changes', 'comebacks'] : []),
    ],
    rows.map(({ name, row }) => [
      name,
      lengthCell(row, 'casts'),
      `${row.p5_casts}/${row.median_casts}/${row.p95_casts}`,
      row.mean_turns.toFixed(1),
      row.mean_captures.toFixed(1),
      [row.share_lost, row.share_forced, row.share_choice].map(share).join('/'),
      row.mean_options?.toFixed(2) ?? '-',
      ...shown.map((ending) => share(row[endingColumn(ending)])),
      ...(leads ? [row.mean_lead_changes?.toFixed(2) ?? '-', share(row.share_comebacks)] : []),
    ]),
  );
}

function gamesPlayed(section: Section): string[] {
  const { summary, matchups, standings } = section;
  if (summary.length === 1) return oneMatchup(section, summary[0]);
  const rank = new Map(standings.map(({ strategy }, index) => [strategy, index + 1]));
  const name = (number: number): string =>
    `${number}: ${matchups
      .filter(({ matchup }) => matchup === number)
      .map(({ strategy }) => rank.get(strategy))
      .join(' v ')}`;
  return measuresTable(
    'matchup',
    summary.map((row) => ({ name: summary.length > MOST_LISTED ? '' : name(row.matchup), section, row })),
  );
}

export function sectionLines(section: Section): string[] {
  const { variant, summary } = section;
  const games = counted(
    sumOf(summary, (row) => row.games),
    'game',
  );
  const title = paragraph(`${setupTitle(variant)}: ${entrantsTitle(variant)}, ${games}`);
  if (summary.length === 0) return title;
  const ranks = variant.command === 'tournament';
  return blocks(
    [...title, ...roundingNote(variant)],
    variant.command === 'advantage' ? positionsTable(section) : standingsTable(section),
    placesLines(section),
    variant.position !== undefined && variant.command !== 'advantage' && positionKinds(variant).length > 0
      ? seatShares(section)
      : [],
    ranks ? crossTable(section) : [],
    ranks ? undecidedPairs(section) : [],
    gamesPlayed(section),
    [...warningsOf(section).map((warning) => `Warning: ${warning}`), ...findingsOf(section)].flatMap(paragraph),
  );
}
