import type { Section } from '../../../results/study.js';
import { learningTable } from '../../tables/learning.js';
import { readingsOf } from '../../tables/table.js';
import { curveChart } from '../charts/plot.js';
import type { Figure } from '../figure.js';

/** A curve for each entrant that learnt in each matchup. */
export function learningFigures(section: Section): Figure[] {
  const starts = section.learning.filter(({ first_game }) => first_game === 1);
  return starts.map(({ matchup, strategy }, index) => {
    const rows = section.learning.filter((row) => row.matchup === matchup && row.strategy === strategy);
    const table = learningTable(section, rows);
    const points = readingsOf(table, 'win rate').map((reading, at) => ({ ...reading, at: rows[at].last_game }));
    const reference = { value: section.standings[0].fair_share, label: 'fair share' };
    return {
      ...table,
      name: `learning-${index + 1}`,
      title: `${strategy} as it learnt${starts.length > 1 ? `, in matchup ${matchup}` : ''}`,
      note: `A point is the games since the one before, and the band is its ${table.level}.`,
      chart: () => curveChart('Games played', points, { title: 'Win rate', unit: 'percent', reference }),
    };
  });
}
