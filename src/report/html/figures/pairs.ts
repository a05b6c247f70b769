// Who beats whom.
import { grouped } from '../../../base/text.js';
import { intervalOf } from '../../../results/played.js';
import type { Section } from '../../../results/study.js';
import { CSV_FILES } from '../../../store/csv.js';
import { rankedVerdicts } from '../../findings.js';
import { levelOf, percent, percentDecimals, points, pValue, span } from '../../format.js';
import { type HeatCell, heatMap, MOST_NARROW } from '../charts/heat-map.js';
import { extremesNote, intervalChart } from '../charts/intervals.js';
import type { Figure, Table } from '../figure.js';
import { entrantNamer, intervalNote } from './cells.js';

const MOST_CROSSED = 24;

function leadFormat({ verdicts }: Section): (lead: number) => string {
  const decimals = percentDecimals(verdicts.map((row) => intervalOf(row.difference, row)));
  return (lead) => points(lead, decimals);
}

function pairsTable(section: Section): Table {
  const lead = leadFormat(section);
  const won = section.variant.matchups[0].fixedSeats ? 'wins more, perhaps by its seat' : 'stronger';
  return {
    headings: ['Pair', 'Win rates', 'Lead, points', levelOf([section]), 'Corrected p', 'Verdict'],
    rows: rankedVerdicts(section).map((row) => [
      `${row.strategy} v ${row.opponent}`,
      `${percent(row.win_rate)} v ${percent(row.opponent_win_rate)}`,
      lead(row.difference),
      span(intervalOf(row.difference, row), lead),
      pValue(row.p_adjusted).replace('= ', ''),
      row.verdict === 'stronger'
        ? won
        : row.games_needed === null
          ? 'played alike'
          : `undecided; needs about ${grouped(row.games_needed)} games`,
    ]),
    file: CSV_FILES.verdicts,
  };
}

function headToHead(section: Section): Figure {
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
    name: 'head-to-head',
    title: 'Head to head',
    note: `${meaning} Blue is stronger and orange weaker, the deeper the more so; grey pairs cannot be told apart after Holm's correction.${cut}`,
    table: pairsTable(section),
    chart: () => heatMap(shown.map(entrantNamer(section)), cells),
    wide: shown.length > MOST_NARROW,
  };
}

function leads(section: Section): Figure {
  const lead = leadFormat(section);
  const estimates = rankedVerdicts(section).map((row) => ({
    ...intervalOf(row.difference, row),
    name: `${row.strategy} over ${row.opponent}`,
    figure: lead(row.difference),
  }));
  const reference = { value: 0, label: 'equal' };
  return {
    name: 'leads',
    title: 'Pair by pair',
    note: `${intervalNote([section])} That is for the pair alone; the table's verdicts are corrected for the number of pairs.${extremesNote(estimates.length)}`,
    table: pairsTable(section),
    chart: () => intervalChart('Pair', estimates, { title: 'Lead in win rate, points', unit: 'points', reference }),
  };
}

export function pairFigures(section: Section): Figure[] {
  const { verdicts, variant } = section;
  // Only a round robin fills a matrix, and a single pair is told in the opening sentence.
  if (variant.command === 'tournament' && !variant.gauntlet) return [headToHead(section)];
  return verdicts.length > 1 ? [leads(section)] : [];
}
