import { type Range, rangeText, shareOf } from '../../plan/ranges.js';
import type { Tuning } from '../../results/tuning/rows.js';
import { CONFIRMATION_FILE } from '../../store/csv.js';
import { estimateIn, levelOf, percent } from '../format.js';
import { ASIDE, columnsOver, type Table } from './table.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 26;

/** A parameter's path, with its whole range as the height. */
function sparkline({ path }: Tuning, range: Range): string {
  const own = path.filter(({ parameter }) => parameter === range.name);
  const every = Math.ceil(own.length / MOST_BARS);
  return own
    .filter((_, generation) => generation % every === 0)
    .map(({ value }) => BARS[Math.round((BARS.length - 1) * shareOf(range, value))])
    .join('');
}

export function parametersTable(tuning: Tuning): Table {
  const { names, figures } = columnsOver(tuning.ranges);
  const columns = [
    names('range', rangeText),
    figures('default', ({ name }) => `${tuning.defaults[name]}`),
    figures('found', ({ name }) => `${tuning.found[name]}`),
    names('path', (range) => sparkline(tuning, range), ASIDE),
  ];
  return { name: 'parameters', title: 'The parameters', columns };
}

export function confirmationTable({ opponents }: Tuning): Table {
  const { names, figures, estimates } = columnsOver(opponents);
  const columns = [
    names('on fresh dice, against', (row) => `${row.opponent}`),
    estimates('tuned', (row) => estimateIn(row, 'win_rate', 'percent')),
    figures('defaults', (row) => percent(row.default_win_rate)),
    estimates('gain, points', (row) => estimateIn(row, 'gain', 'points')),
  ];
  const title = 'The win rate of the tuned parameters and of the defaults';
  return { name: 'confirmation', title, columns, level: levelOf(opponents), file: CONFIRMATION_FILE };
}
