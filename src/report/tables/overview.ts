// A whole study in two tables: what each change of its sweeps does, and its other experiments side by side.
import { headlinesOf } from '../../results/differences.js';
import type { Section } from '../../results/study.js';
import { CSV_FILES } from '../../store/csv.js';
import type { Changes } from '../changes.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { estimateIn, levelOf } from '../format.js';
import { MEASURES, type MeasureName } from '../measures.js';
import { type Cell, columnsOver, type Table } from './table.js';

const MOST_MEASURES = 6;

export function changesTable({ measures, groups, level }: Changes): Table {
  const rows = groups.flatMap(({ baseline, changes }) => [baseline, ...changes.values()]);
  const { names, margins } = columnsOver(rows);
  const columns = [
    names('change', (row) => row.name),
    ...measures.slice(0, MOST_MEASURES).map(({ title, meaning }, index) => {
      const twice = measures.some((other, at) => at !== index && other.title === title);
      return margins(twice ? `${title} ${index + 1}` : title, ({ cells }) => cells.get(meaning), { meaning });
    }),
    names('', (row) => row.about),
  ];
  const rest = measures.length > MOST_MEASURES ? ` Only ${MOST_MEASURES} of ${measures.length} measures fit here.` : '';
  const note = `Each change is given as a difference from the baseline above it, ± its ${level}.${rest}`;
  const baselines = new Set(groups.map(({ baseline }) => rows.indexOf(baseline)));
  return { name: 'changes', title: 'What each change does', columns, note, baselines, file: CSV_FILES.differences };
}

function headline(section: Section, measure: MeasureName): Cell {
  const found = headlinesOf(section.variant, section).find((it) => it.measure === measure);
  return found && { ...found.interval, unit: MEASURES[measure].unit };
}

function bestRate({ variant, standings: [best] }: Section): Cell {
  if (variant.command === 'advantage' || best === undefined) return undefined;
  return { ...estimateIn(best, 'win_rate', 'percent'), owner: best.strategy };
}

function bestPlace({ variant, places: [best] }: Section): Cell {
  if (variant.command === 'advantage' || best === undefined) return undefined;
  return { ...estimateIn(best, 'mean_place', 'plain'), owner: best.strategy };
}

/** Experiments without a sweep have no baseline, so their own values stand side by side. */
export function experimentsTable(sections: readonly Section[]): Table {
  const { names, margins } = columnsOver(sections);
  const columns = [
    names('experiment', ({ variant }) => variant.experiment),
    margins('length', (section) => headline(section, 'mean_casts'), { meaning: 'casts a game' }),
    margins("first mover's edge", (section) => headline(section, 'first_mover_edge'), {
      meaning: 'over a fair share, in points; 0 is fair',
    }),
    margins('best win rate', bestRate),
    margins('best mean place', bestPlace),
    names('', ({ variant }) => `${setupTitle(variant)}: ${entrantsTitle(variant)}`),
  ];
  const note = `Each figure is of that experiment's own games, ± its ${levelOf(sections)}.`;
  return { name: 'experiments', title: 'The experiments side by side', columns, note, file: CSV_FILES.summary };
}
