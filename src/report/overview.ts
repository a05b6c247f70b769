// The answer of a large study: its experiments in a table or two, and what they come to in words.
import { counted } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import type { Section, Study } from '../results/study.js';
import { fixedSeatsNote, mainFindings } from './findings.js';
import { luckNote } from './luck.js';
import { changeFindings, changesTable } from './overview/changes.js';
import { experimentsTable } from './overview/experiments.js';
import type { Finding, Overview, OverviewTable } from './overview/table.js';
import { bestValues } from './sweep-best.js';
import { clearCaveat, warningsAmong } from './sweep-findings.js';
import { experimentsOf, variantName } from './sweep-series.js';

const MOST_ROWS = 80;
const MOST_QUOTED = 12;

function cutShort(table: OverviewTable): OverviewTable {
  let room = MOST_ROWS;
  const groups = table.groups.flatMap(({ baseline, rows }) => {
    const kept = rows.slice(0, Math.max(0, room));
    room -= rows.length;
    return kept.length > 0 ? [{ baseline, rows: kept }] : [];
  });
  const rest = room < 0 ? ` ${counted(-room, 'more row')} can be found in the CSV files.` : '';
  return { ...table, groups, note: table.note + rest };
}

/** A study of several experiments has one, and so has a sweep that changes one rule at a time. */
export function overviewOf(study: Study): Overview | undefined {
  const { experiments } = study;
  if (experiments.length === 1 && !('change' in experiments[0][0].variant.swept)) return undefined;
  const sweeps = experiments.filter((sections) => sections.length > 1);
  const plain = experiments.filter((sections) => sections.length === 1).flat();
  const changes = changesTable(experimentsOf(study).filter(({ sections }) => sections.length > 1));
  const under = ({ variant }: Section, sentences: readonly string[]): Finding[] =>
    sentences.map((text) => ({ topic: variant.experiment, text }));
  const nameOf = (variant: Variant): string => [variant.experiment, variantName(variant)].filter(Boolean).join(', ');
  return {
    warnings: warningsAmong(experiments.flat(), nameOf),
    findings: [
      ...sweeps.flatMap((sections) => under(sections[0], bestValues(sections))).slice(0, MOST_QUOTED),
      ...changeFindings({ ...changes, groups: changes.groups.slice(0, MOST_QUOTED) }),
      ...plain.slice(0, MOST_QUOTED).flatMap((section) => under(section, mainFindings(section).slice(0, 1))),
    ],
    tables: [changes, experimentsTable(plain)]
      .map(cutShort)
      .filter(({ columns, groups }) => columns.length * groups.length > 0),
    caveats: [...clearCaveat(sweeps), ...fixedSeatsNote(experiments.flat()), ...luckNote(experiments.flat())],
  };
}
