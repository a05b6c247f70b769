// The tables of who wins: the entrants, their pairs, their places, and the seats.
import { grouped } from '../../base/text.js';
import { tiedRanks } from '../../results/ranking.js';
import type { Rate, SeatResult, Verdict } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { positionKinds } from '../../results/tests.js';
import { CSV_FILES } from '../../store/csv.js';
import { placesIn, rankedVerdicts } from '../findings.js';
import { duration, estimateIn, levelOf, ordinal, percent, pValue } from '../format.js';
import { variantName } from '../sweep-series.js';
import { matchupNamer } from './games.js';
import { learningTable } from './learning.js';
import { ASIDE, type Column, columnsOver, type Table } from './table.js';

/** More entrants than these do not fit a table of every pair. */
export const MOST_CROSSED = 12;

/** What stands beside rates whose luck was taken out. */
function rawColumns(rows: readonly Rate[]): Column[] {
  const { figures } = columnsOver(rows);
  return [
    figures('raw rate', (row) => (row.raw_win_rate == null ? undefined : percent(row.raw_win_rate)), ASIDE),
    figures('worth, games', (row) => (row.effective_games ? grouped(row.effective_games) : undefined), ASIDE),
  ];
}

export function standingsTable(section: Section): Table {
  const { standings, secondsPerChoice } = section;
  const { names, figures, estimates } = columnsOver(standings);
  const ratings = new Map(section.ratings.map((row) => [row.strategy, estimateIn(row, 'rating', 'signed')]));
  const times = new Map([...secondsPerChoice].map(([label, seconds]) => [label, duration(seconds)]));
  const shared = standings.some(({ seats }) => seats > 1);
  const faulty = standings.some(({ faults }) => faults > 0);
  const tied = standings.length > MOST_CROSSED || section.ranking.length > 0 ? tiedRanks(section) : undefined;
  const columns = [
    names('strategy', (row) => row.strategy),
    figures('rank', (_, row) => tied && `${row + 1}`, { omit: ['page'] }),
    figures('seats', (row) => (shared ? `${row.seats}` : undefined)),
    figures('games', (row) => grouped(row.games), { omit: ['terminal', 'page'] }),
    figures('wins', (row) => grouped(row.wins), ASIDE),
    estimates(shared ? 'win rate a seat' : 'win rate', (row) => estimateIn(row, 'win_rate', 'percent')),
    ...rawColumns(standings),
    estimates('Elo', (row) => ratings.get(row.strategy), { decimals: 0, omit: ['page'] }),
    figures('faults', (row) => (faulty ? grouped(row.faults) : undefined)),
    figures('time a choice', (row) => times.get(row.strategy), { omit: ['page', 'paper'] }),
    names('cannot be told from ranks', (row) => tied?.get(row.strategy), ASIDE),
  ];
  return { name: 'win-rates', title: 'Win rates', columns, level: levelOf([section]), file: CSV_FILES.standings };
}

export function pairsTable(section: Section, pairs = rankedVerdicts(section)): Table {
  const { names, figures, estimates } = columnsOver(pairs);
  const several = section.verdicts.length > 1;
  const verdictOf = ({ verdict, games_needed: needed }: Verdict): string => {
    if (verdict === 'stronger')
      return section.variant.matchups[0].fixedSeats ? 'wins more, perhaps by its seat' : verdict;
    return needed === null ? 'played alike' : `needs about ${grouped(needed)} games`;
  };
  const columns = [
    names('strategy', (row) => row.strategy),
    names('opponent', (row) => row.opponent),
    figures('win rates', (row) => `${percent(row.win_rate)} v ${percent(row.opponent_win_rate)}`, {
      omit: ['terminal', 'paper'],
    }),
    estimates('difference, points', (row) => estimateIn(row, 'difference', 'points')),
    figures(several ? 'corrected p' : 'p', (row) => pValue(row.p_adjusted).replace('= ', '')),
    figures('verdict', verdictOf, ASIDE),
  ];
  const title = several ? "Differences, with p-values corrected by Holm's method" : 'The difference';
  return { name: 'leads', title, columns, level: levelOf([section]), file: CSV_FILES.verdicts };
}

/** A row and a column for each entrant. */
export function crossTable(section: Section): Table {
  const { standings, verdicts } = section;
  const place = placesIn(section);
  const rates = standings.map(() => standings.map(() => '- '));
  for (const pair of verdicts) {
    const [ahead, behind] = [place(pair.strategy) - 1, place(pair.opponent) - 1];
    const mark = pair.verdict === 'stronger' ? '*' : ' ';
    rates[ahead][behind] = percent(pair.win_rate, 1) + mark;
    rates[behind][ahead] = percent(pair.opponent_win_rate, 1) + mark;
  }
  const { names, figures } = columnsOver(standings);
  const columns = [
    names("the row's win rate when it meets", ({ strategy }, row) => `${row + 1} ${strategy}`),
    ...standings.map((_, column) => figures(`${column + 1} `, (_, row) => rates[row][column])),
  ];
  return { name: 'cross', title: 'Head to head', columns, note: "* a significant difference, after Holm's correction" };
}

/** A row for each strategy of each variant. One that holds every seat takes every place alike, and has none. */
export function placesTable(sections: readonly Section[]): Table {
  const rows = sections.flatMap(({ places, variant }) =>
    places
      .filter(({ place }) => place === 1 && variant.command !== 'advantage')
      .map(({ strategy }) => ({ variant, own: places.filter((row) => row.strategy === strategy) })),
  );
  const { names, margins } = columnsOver(rows);
  const columns = [
    names('strategy', ({ variant, own }) => (sections.length > 1 ? `${variantName(variant)}: ` : '') + own[0].strategy),
    ...[0, 1, 2, 3].map((at) =>
      margins(ordinal(at + 1), ({ own }) => own[at] && estimateIn(own[at], 'share', 'percent')),
    ),
    margins('mean place', ({ own }) => estimateIn(own[0], 'mean_place', 'plain')),
  ];
  const note = `How often a seat of each strategy took each place, ± its ${levelOf(sections)}.`;
  return { name: 'places', title: 'Places', columns, note, file: CSV_FILES.places };
}

export function positionName({ by, position }: SeatResult): string {
  return by === 'order' ? `moves ${ordinal(position)}` : `seat ${position}`;
}

/** What each place in the order of play and each seat is worth, whoever has it. */
export function seatsTable(section: Section, kinds = positionKinds(section.variant)): Table {
  const rows = section.seats.filter(({ by }) => kinds.includes(by));
  const { names, figures, estimates } = columnsOver(rows);
  const matchup = matchupNamer(section);
  const columns = [
    names('player', (row) => (section.summary.length > 1 ? `${matchup(row.matchup)}: ` : '') + positionName(row)),
    figures('wins', (row) => grouped(row.wins), ASIDE),
    estimates('win rate', (row) => estimateIn(row, 'win_rate', 'percent')),
    estimates('edge, points', (row) => (row.edge === null ? undefined : estimateIn(row, 'edge', 'points'))),
    ...rawColumns(rows),
  ];
  const title = `The edge by ${kinds.map((by) => (by === 'order' ? 'order of play' : by)).join(' and by ')}`;
  return { name: `edge-by-${kinds.join('-and-')}`, title, columns, level: levelOf([section]), file: CSV_FILES.seats };
}

/** The tables that answer one variant's question. */
export function mainTables(section: Section): Table[] {
  const { variant, summary } = section;
  if (section.learning.length > 0) return [learningTable(section)];
  if (variant.command === 'advantage') return [seatsTable(section)];
  const seats = variant.position !== undefined && summary.length === 1 ? [seatsTable(section)] : [];
  return [standingsTable(section), placesTable([section]), ...seats];
}
