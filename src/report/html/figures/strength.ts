// How strong each entrant is, whom it beats, and at what cost.
import type { Section } from '../../../results/study.js';
import { CSV_FILES } from '../../../store/csv.js';
import { rankedVerdicts } from '../../findings.js';
import { capitalised, percent, points } from '../../format.js';
import { pairsTable, placesTable, standingsTable } from '../../tables/strength.js';
import { estimatesOf, type Reading, readingsOf, rowCount, type Table } from '../../tables/table.js';
import type { Axis } from '../charts/frame.js';
import { type HeatCell, heatMap, MOST_NARROW } from '../charts/heat-map.js';
import { timeChart } from '../charts/plot.js';
import { MOST_ROWS } from '../charts/rows.js';
import { stackChart } from '../charts/strips.js';
import { dotFigure, type Figure } from '../figure.js';

const MOST_NAMED = 8;
const MOST_TIMED = 30;
const MOST_CROSSED = 40;

/** The names of the rows, and the columns whose headings match. */
function narrowed(table: Table, headings: RegExp): Table {
  const columns = table.columns.filter(({ heading }, at) => at === 0 || headings.test(heading));
  return { ...table, columns: columns.map((column) => ({ ...column, omit: [] })) };
}

function headToHead(section: Section, names: readonly string[]): Figure {
  const { standings, verdicts } = section;
  const shown = standings.slice(0, MOST_CROSSED).map(({ strategy }) => strategy);
  const decimals = shown.length > 12 ? 0 : 1;
  // The colour follows the lead. A win rate shows the lead only if the opponent won all the other games.
  const byRate = verdicts.every((pair) => Math.abs(pair.win_rate + pair.opponent_win_rate - 1) < 1e-9);
  const figure = (rate: number, lead: number): string =>
    byRate ? (100 * rate).toFixed(decimals) : points(lead, decimals);
  const meaning = byRate
    ? "The row's win rate, in per cent, when it meets the column."
    : "The row's win rate less the column's, in points, at the tables where both sit.";
  const cells = verdicts.flatMap((pair): HeatCell[] => {
    const [row, column] = [shown.indexOf(pair.strategy), shown.indexOf(pair.opponent)];
    if (row < 0 || column < 0) return [];
    const lead = pair.verdict === 'stronger' ? pair.difference : null;
    return [
      { row, column, figure: figure(pair.win_rate, pair.difference), lead },
      { row: column, column: row, figure: figure(pair.opponent_win_rate, -pair.difference), lead: lead && -lead },
    ];
  });
  const cut = standings.length > shown.length ? ` Only the best ${shown.length} are drawn.` : '';
  return {
    ...pairsTable(section),
    name: 'head-to-head',
    title: 'Head to head',
    note: `${meaning} Blue is stronger and orange weaker, the deeper the more so; grey pairs cannot be told apart after Holm's correction.${cut}`,
    chart: () => heatMap(names.slice(0, MOST_CROSSED), cells),
    wide: shown.length > MOST_NARROW,
  };
}

function leads(section: Section): Figure {
  const pairs = rankedVerdicts(section);
  const table = { ...pairsTable(section, pairs), title: 'Pair by pair' };
  const readings = readingsOf(table, 'difference').map((it, at) => ({
    ...it,
    name: `${it.name} over ${pairs[at].opponent}`,
  }));
  const axis: Axis = { title: 'Lead in win rate, points', unit: 'points', reference: { value: 0, label: 'equal' } };
  const remark = " That is for the pair alone; the table's verdicts are corrected for the number of pairs.";
  return dotFigure(table, readings, axis, remark);
}

function strengthByTime(section: Section, table: Table, rates: readonly Reading[], axis: Axis): Figure[] {
  const timed = section.standings
    .map(({ strategy }, row) => ({ ...rates[row], at: section.secondsPerChoice.get(strategy) ?? 0, place: row + 1 }))
    .filter(({ at }) => at > 0);
  if (timed.length < 2) return [];
  const numbered = timed.length > MOST_NAMED;
  const points = timed.slice(0, MOST_TIMED).map((point) => (numbered ? { ...point, name: `${point.place}` } : point));
  const notes = [
    'Up and to the left is better; the dashed line is a fair share. Times depend on the machine, and are rough in a short run.',
    numbered && 'Numbers are places in the standings.',
    timed.length > MOST_TIMED && `Only the best ${MOST_TIMED} are drawn.`,
  ];
  const about = { name: 'strength-by-time', title: 'Strength against time', note: notes.filter(Boolean).join(' ') };
  return [{ ...narrowed(table, /^win rate|^time/), ...about, file: undefined, chart: () => timeChart(points, axis) }];
}

/** In a tournament an entrant's name follows its place in the standings, which stands for it elsewhere. */
function numberedStandings(section: Section): Table {
  const table = standingsTable(section);
  if (section.variant.command !== 'tournament') return table;
  const [names] = table.columns;
  const cells = names.cells.map((name, row) => `${row + 1}. ${name}`);
  return { ...table, columns: table.columns.with(0, { ...names, cells }) };
}

export function strengthFigures(section: Section): Figure[] {
  const { variant, standings, summary, verdicts } = section;
  if (variant.command === 'advantage') return [];
  const table = numberedStandings(section);
  const rates = readingsOf(table, 'win rate');
  const [{ fair_share: value }] = standings;
  const title = standings.some(({ seats }) => seats > 1) ? 'Win rate a seat' : 'Win rate';
  const axis: Axis = { title, unit: 'percent', reference: { value, label: `fair share, ${percent(value)}` } };
  const mean = summary.length > 1 ? " A rate is the mean of the entrant's matchups." : '';
  const gauntlet = variant.gauntlet ? ` The others played only at tables with ${variant.entrants[0].label}.` : '';
  const figures: Figure[] = [
    { ...dotFigure(table, rates, axis, mean + gauntlet), open: variant.command === 'compare' },
  ];
  if (variant.command === 'tournament') {
    const ratings = { ...narrowed(table, /^Elo/), name: 'ratings', title: 'Ratings', file: CSV_FILES.ratings };
    const reference = { value: 0, label: "the field's mean" };
    figures.push(dotFigure(ratings, readingsOf(table, 'Elo'), { title: 'Rating, Elo', unit: 'plain', reference }));
  }
  // Only a round robin fills a matrix, and a single pair is told in the opening sentence.
  const names = rates.map(({ name }) => name);
  if (variant.command === 'tournament' && !variant.gauntlet) figures.push(headToHead(section, names));
  else if (verdicts.length > 1) figures.push(leads(section));
  return [...figures, ...strengthByTime(section, table, rates, axis)];
}

/** In a sweep, one figure has the strategies of all its variants. */
export function placeFigures(sections: readonly Section[]): Figure[] {
  const table = placesTable(sections);
  if (rowCount(table) === 0) return [];
  const [names, ...places] = table.columns.slice(0, -1).filter((column, at) => at === 0 || estimatesOf(column)[0]);
  const stacks = names.cells.slice(0, MOST_ROWS).map((name, row) => ({
    name: `${name}`,
    values: places.map(({ cells: { [row]: cell } }) => (typeof cell === 'object' ? cell.value : 0)),
  }));
  const parts = places.map(({ heading }) => capitalised(heading));
  const luck = sections[0].variant.luckAdjust ? " The dice's luck is taken out of the first place alone." : '';
  const note = table.note + luck + (rowCount(table) > MOST_ROWS ? ` Only the first ${MOST_ROWS} are drawn.` : '');
  return [{ ...table, note, chart: () => stackChart('Strategy', parts, stacks, 'Share of games'), open: true }];
}
