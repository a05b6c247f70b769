import { grouped } from '../../base/text.js';
import type { Section } from '../../results/study.js';
import { CSV_FILES } from '../../store/csv.js';
import { estimateIn, levelOf } from '../format.js';
import { columnsOver, type Table } from './table.js';

/** The win rate of those that learn, period by period. */
export function learningTable(section: Section, rows = section.learning): Table {
  const { names, figures, estimates } = columnsOver(rows);
  const several = new Set(rows.map(({ matchup, strategy }) => `${matchup} ${strategy}`)).size > 1;
  const columns = [
    names('games', (row) => `${grouped(row.first_game)} to ${grouped(row.last_game)}`),
    names('strategy', (row) => (several ? `${row.strategy}, matchup ${row.matchup}` : undefined)),
    figures('wins', (row) => grouped(row.wins)),
    estimates('win rate', (row) => estimateIn(row, 'win_rate', 'percent')),
  ];
  return {
    name: 'learning',
    title: 'Win rate as it learnt',
    columns,
    level: levelOf([section]),
    file: CSV_FILES.learning,
  };
}
