// The answer of a large study: its experiments in a table or two, and what they come to in words.
import type { Section } from '../results/study.js';
import { type Answer, answerOf } from './answer.js';
import { type Changes, changesOf } from './changes.js';
import { fixedSeatsNote, mainFindings } from './findings.js';
import { capitalised, withMargin } from './format.js';
import { luckNote } from './luck.js';
import { bestValues } from './sweep-best.js';
import { changeSentences, clearCaveat, warningsAmong } from './sweep-findings.js';
import { type Experiment, fullName } from './sweep-series.js';
import { changesTable, experimentsTable } from './tables/overview.js';
import { estimatesOf, type Table } from './tables/table.js';

export const MOST_OVERVIEW_ROWS = 80;
const MOST_QUOTED = 12;
const FEW_CHANGES = 3;

interface Finding {
  readonly topic: string;
  readonly text: string;
}

export interface Overview {
  readonly answer?: Answer;
  readonly warnings: readonly string[];
  readonly findings: readonly Finding[];
  readonly tables: readonly Table[];
  readonly caveats: readonly string[];
}

/** A baseline with many changes gets a finding for each measure, and any other one finding in all. */
function changeFindings({ measures, groups }: Changes): Finding[] {
  const repeats = (title: string): boolean => measures.filter((other) => other.title === title).length > 1;
  return groups.slice(0, MOST_QUOTED).flatMap(({ baseline, changes: rows }) => {
    const findings = measures.flatMap(({ measure, title, subject, meaning }) => {
      const changes = [...rows.values()].flatMap(({ name, cells }) => {
        const cell = cells.get(meaning);
        return cell ? [{ name, by: cell.value, text: withMargin(cell)[0], clear: cell.clear === true }] : [];
      });
      const topic = capitalised(repeats(title) ? `${title} (${meaning.split(';')[0]})` : title);
      return changes.length > 0 ? [{ topic, text: changeSentences(subject, measure, changes) }] : [];
    });
    if (groups.length === 1 || findings.length === 0) return findings;
    if (rows.size > FEW_CHANGES || measures.some(({ title }) => repeats(title)))
      return findings.map(({ topic, text }) => ({ topic: `${topic} in ${baseline.name}`, text }));
    return [{ topic: baseline.name, text: findings.map(({ text }) => text).join(' ') }];
  });
}

/** A study of several experiments has one, and so has a sweep that changes one rule at a time. */
export function overviewOf(experiments: readonly Experiment[]): Overview | undefined {
  const all = experiments.flatMap(({ sections }) => sections);
  if (experiments.length === 1 && !('change' in all[0].variant.swept)) return undefined;
  const sweeps = experiments.filter(({ sections }) => sections.length > 1);
  const plain = experiments.flatMap(({ sections }) => (sections.length === 1 ? sections : []));
  const changes = changesOf(sweeps);
  const under = ({ variant }: Section, sentences: readonly string[]): Finding[] =>
    sentences.map((text) => ({ topic: variant.experiment, text }));
  return {
    answer: answerOf(experiments, changes),
    warnings: warningsAmong(all, fullName),
    findings: [
      ...sweeps.flatMap(({ sections }) => under(sections[0], bestValues(sections))).slice(0, MOST_QUOTED),
      ...changeFindings(changes),
      ...plain.slice(0, MOST_QUOTED).flatMap((section) => under(section, mainFindings(section).slice(0, 1))),
    ],
    tables: [changesTable(changes), experimentsTable(plain)].filter(
      ({ columns }) => columns.flatMap(estimatesOf).length > 0,
    ),
    caveats: [...clearCaveat(experiments), ...fixedSeatsNote(all), ...luckNote(all)],
  };
}
