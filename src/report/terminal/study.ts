// A run's results in the terminal.
import { counted, printable } from '../../base/text.js';
import { disqualifiedRows } from '../../results/ranking.js';
import type { Section, Study } from '../../results/study.js';
import type { EnginesUsed } from '../../run/executor.js';
import { entrantsTitle, findingsOf, gamesIn, roundingNote, setupTitle } from '../findings.js';
import { duration } from '../format.js';
import { MOST_OVERVIEW_ROWS, type Overview, overviewOf } from '../overview.js';
import { clearCaveat, sweepFindings, sweepNotes, warningsAmong } from '../sweep-findings.js';
import { type Experiment, experimentsOf } from '../sweep-series.js';
import { placeOfFault } from '../tables/contest.js';
import { gameLines, gamesTable } from '../tables/games.js';
import { crossTable, MOST_CROSSED, mainTables, pairsTable } from '../tables/strength.js';
import { sprtTable, sweepTables } from '../tables/sweep.js';
import { rowCount, type Table } from '../tables/table.js';
import { blocks, paragraph, table, tableLines } from './layout.js';

/** More pairs, matchups or variants than these are left to the CSV files. */
const MOST_LISTED = 28;
const MOST_VARIANTS = 60;

const warning = (text: string): string => `Warning: ${text}`;

function titled(model: Table, most?: number): string[] {
  return rowCount(model) > 0 ? [printable(model.title), ...tableLines(model, most)] : [];
}

function gamesLines(sections: readonly Section[]): string[] {
  const [first] = sections;
  if (sections.length === 1 && first.summary.length === 1) {
    const [top, ...rest] = gameLines(first, first.summary[0]);
    return table([`<${top[0]}`, `<${top[1]}`], rest);
  }
  const many = sections.flatMap(({ summary }) => summary).length > MOST_LISTED;
  return many ? ['  Lengths, captures and endings are in summary.csv.'] : tableLines(gamesTable(sections, 0));
}

function pairLines(section: Section): string[] {
  const undecided = section.verdicts.filter(({ verdict }) => verdict === 'undecided');
  const crossed = section.standings.length <= MOST_CROSSED;
  return blocks(
    crossed ? tableLines(crossTable(section)) : ['  The result of every pair is in verdicts.csv.'],
    undecided.length <= MOST_LISTED ? titled({ ...pairsTable(section, undecided), title: 'Cannot be told apart' }) : [],
  );
}

/** The ranking, and little else: each entrant's page has the rest. */
function contestLines(section: Section, title: readonly string[]): string[] {
  const disqualified = disqualifiedRows(section.variant).flatMap((row) =>
    [`  ${row.strategy} ${row.reason}`, `    In ${placeOfFault(row) || 'its command'}. To see it: ${row.command}`].map(
      printable,
    ),
  );
  return blocks(
    [...title, ...roundingNote(section.variant)],
    ...mainTables(section).map((model) => tableLines(model)),
    disqualified.length > 0 ? ['Disqualified, and left out of every figure:', ...disqualified] : [],
    [...warningsAmong([section]).map(warning), ...findingsOf(section).slice(0, 1)].flatMap(paragraph),
  );
}

function sectionLines(section: Section): string[] {
  const { variant, summary, secondsPerChoice } = section;
  const title = paragraph(`${setupTitle(variant)}: ${entrantsTitle(variant)}, ${counted(gamesIn([section]), 'game')}`);
  if (summary.length === 0) return title;
  if (section.ranking.length > 0) return contestLines(section, title);
  const times = [...secondsPerChoice].map(([label, seconds]) => `  ${label} takes ${duration(seconds)} a choice.`);
  return blocks(
    [...title, ...roundingNote(variant)],
    ...mainTables(section).map((model) => tableLines(model)),
    variant.command === 'advantage' ? times.flatMap(paragraph) : [],
    variant.position !== undefined && summary.length > 1
      ? ["  Each seat's share of each matchup is in seats.csv."]
      : [],
    variant.command === 'tournament' && section.verdicts.length > 0 ? pairLines(section) : [],
    gamesLines([section]),
    [...warningsAmong([section]).map(warning), ...findingsOf(section)].flatMap(paragraph),
  );
}

/** Where the study has an overview, that has the findings and the warnings. */
function sweepLines(sweep: Experiment, withFindings: boolean): string[] {
  const { sections } = sweep;
  const [{ variant }] = sections;
  const size = `${counted(sections.length, 'variant')}, ${counted(gamesIn(sections), 'game')}`;
  const findings = withFindings ? [...warningsAmong(sections).map(warning), ...sweepFindings(sweep)] : [];
  return blocks(
    paragraph(`${size}. The first is ${setupTitle(variant)}: ${entrantsTitle(variant)}`),
    ...[...sweepTables(sweep), sprtTable(sections)].map((model) => titled(model, MOST_VARIANTS)),
    gamesLines(sections),
    [...findings, ...sweepNotes(sections)].flatMap(paragraph),
  );
}

function overviewLines({ answer, warnings, findings, tables, caveats }: Overview): string[] {
  const sentences = [...warnings.map(warning), ...findings.map(({ topic, text }) => `${topic}: ${text}`), ...caveats];
  return blocks(
    ...tables.map((model) => titled(model, MOST_OVERVIEW_ROWS)),
    sentences.flatMap(paragraph),
    answer ? paragraph(answer.text) : [],
  );
}

function engineLine({ lanes, scalar }: EnginesUsed = { lanes: 0, scalar: 0 }): string[] {
  if (lanes > 0 && scalar > 0) return [`Engine: lanes for ${counted(lanes, 'matchup')}, scalar for ${scalar}`];
  return lanes + scalar === 0 ? [] : [lanes > 0 ? 'Engine: lanes, 16 games at once' : 'Engine: scalar'];
}

/** The overview comes last, where a terminal leaves its reader. */
export function studyLines(study: Study, folder: string | undefined, engines?: EnginesUsed): string[] {
  const { partial, plan } = study;
  const experiments = experimentsOf(study);
  const overview = overviewOf(experiments);
  const contest = study.lostGames === undefined ? '' : ', where ranking.csv lists every entry and its page';
  const parts = experiments.map(({ sections, series }) => {
    const { experiment, seed } = sections[0].variant;
    const ownSeed = seed === plan.seed ? '' : `, seed ${seed}`;
    const heading = experiment === '' ? [] : [`== ${printable(experiment + ownSeed)} ==`];
    return [
      ...heading,
      ...(sections.length > 1 ? sweepLines({ sections, series }, !overview) : sectionLines(sections[0])),
    ];
  });
  return blocks(
    paragraph(plan.title ?? '').filter(Boolean),
    partial ? ['PARTIAL RESULTS: the run has not finished.'] : [],
    ...parts,
    overview ? ['== Overview ==', ...overviewLines(overview)] : clearCaveat(experiments).flatMap(paragraph),
    [
      ...engineLine(engines),
      `Seed:  ${printable(plan.seed)}`,
      ...(folder === undefined ? [] : [`Files: ${printable(folder)}${contest}`]),
    ],
  );
}
