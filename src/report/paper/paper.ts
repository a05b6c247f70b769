// A run's main tables as Markdown or LaTeX, with no more digits than their intervals support.
import { counted, printable } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';
import type { Study } from '../../results/study.js';
import type { Tuning } from '../../results/tuning/rows.js';
import { caveatsOf, entrantsTitle, gamesIn, setupTitle } from '../findings.js';
import { capitalised } from '../format.js';
import { warningsAmong } from '../sweep-findings.js';
import { type Experiment, experimentsOf } from '../sweep-series.js';
import { mainTables, pairsTable } from '../tables/strength.js';
import { sprtTable, sweepTables } from '../tables/sweep.js';
import { gridOf, rowCount, rowsOf, type Table, type TextColumn } from '../tables/table.js';
import { confirmationTable, parametersTable } from '../tables/tuning.js';
import { tuningSubtitle, tuningTitle } from '../tuning.js';
import { latexTables } from './latex.js';

export type PaperFormat = 'markdown' | 'latex';

function markdownTable(grid: readonly TextColumn[], caption: string): string {
  const text = (words: string): string => printable(words).replace(/[\\`*_[\]<>|&~#$!@]/g, '\\$&');
  const line = (cells: readonly string[]): string => `| ${cells.map(text).join(' | ')} |`;
  const rule = grid.map(({ kind }) => (kind === 'names' ? '---' : '---:'));
  const rows = [grid.map(({ heading }) => heading), rule, ...rowsOf(grid)];
  return [`Table: ${text(caption)}`, '', ...rows.map(line)].join('\n');
}

/** Each table's note says what was played, so that it can be quoted alone. */
function paperOf(tables: readonly Table[], format: PaperFormat): string {
  const captioned = tables
    .filter((table) => rowCount(table) > 0)
    .map((table) => ({
      grid: gridOf(table, 'paper').map((it) => (it.heading === 'p' ? it : { ...it, heading: capitalised(it.heading) })),
      caption: `${table.title}. ${table.note}`,
      label: table.name,
    }));
  const texts = format === 'latex' ? latexTables(captioned) : captioned.map((it) => markdownTable(it.grid, it.caption));
  return texts.join('\n\n');
}

function tablesOf({ sections, series }: Experiment, number: number, partial: boolean): Table[] {
  const [first] = sections;
  const { variant } = first;
  const played = [
    variant.experiment && `${variant.experiment}.`,
    `${sections.length > 1 ? 'The first variant is ' : ''}${setupTitle(variant)}: ${entrantsTitle(variant)}.`,
    `${counted(gamesIn(sections), 'game')}${variant.luckAdjust ? ', luck-adjusted' : ''}, seed ${variant.seed}.`,
    ...caveatsOf(sections, partial),
    ...warningsAmong(sections),
  ];
  const tables =
    sections.length > 1
      ? [...sweepTables({ sections, series }), sprtTable(sections)]
      : mainTables(first).toSpliced(1, 0, pairsTable(first));
  return tables.map((table) => {
    const note = [table.note, ...played].filter(Boolean).join(' ');
    return { ...table, name: `${number}-${table.name}`, note };
  });
}

export function paperText(study: Study, format: PaperFormat): string {
  const tables = experimentsOf(study).flatMap((experiment, index) => tablesOf(experiment, index + 1, study.partial));
  return paperOf(tables, format);
}

export function tuningPaper(tuning: Tuning, variant: Variant, format: PaperFormat): string {
  const played = `${tuningSubtitle(tuning, variant)}: ${tuningTitle(tuning)}, seed ${tuning.seed}.`;
  const unfinished = tuning.unfinished > 0 ? [`Nobody won ${counted(tuning.unfinished, 'game')} on fresh dice.`] : [];
  const note = [played, ...caveatsOf([], tuning.partial), ...unfinished].join(' ');
  const tables = [parametersTable(tuning), confirmationTable(tuning)].map((table) => ({ ...table, note }));
  return paperOf(tables, format);
}
