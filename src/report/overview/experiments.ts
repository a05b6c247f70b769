import { headlinesOf } from '../../results/differences.js';
import { intervalOf } from '../../results/played.js';
import type { Section } from '../../results/study.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { levelOf } from '../format.js';
import { type Cell, type Column, cellOf, type OverviewTable, type Row } from './table.js';

const SIDE_BY_SIDE: readonly Column[] = [
  { measure: 'mean_casts', title: 'Length', meaning: 'casts a game' },
  {
    measure: 'first_mover_edge',
    title: "First mover's edge",
    meaning: "the first mover's edge over a fair share, in points; 0 is fair",
  },
  { measure: 'win_rate', title: 'Best win rate', meaning: 'the highest win rate' },
];

/** Experiments without a sweep have no baseline, so their own values stand side by side. */
export function experimentsTable(sections: readonly Section[]): OverviewTable {
  const rows = sections.map((section): Row => {
    const { variant, standings } = section;
    const cells = new Map<Column, Cell>();
    for (const { measure, strategy, interval } of headlinesOf(variant, section)) {
      const column = SIDE_BY_SIDE.find((it) => it.measure === measure);
      if (column && strategy === null) cells.set(column, cellOf(measure, interval, false));
    }
    const [best] = variant.command === 'advantage' ? [] : standings;
    if (best) {
      const cell = cellOf('win_rate', intervalOf(best.win_rate, best), false);
      cells.set(SIDE_BY_SIDE[2], { ...cell, owner: best.strategy });
    }
    return { name: variant.experiment, about: `${setupTitle(variant)}: ${entrantsTitle(variant)}`, cells };
  });
  return {
    title: 'The experiments side by side',
    heading: 'experiment',
    note: `Each figure is of that experiment's own games, ± its ${levelOf(sections)}.`,
    columns: SIDE_BY_SIDE.filter((column) => rows.some(({ cells }) => cells.has(column))),
    groups: [{ rows }],
  };
}
