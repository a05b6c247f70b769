// Each kind of outcome as the terminal shows it.
import type { Outcome } from '../api/outcome.js';
import { printable } from '../base/text.js';
import { roundingNote, warningsOf } from '../report/findings.js';
import { analysisLines } from '../report/terminal/analysis.js';
import { catalogueLines } from '../report/terminal/catalogue.js';
import { checkLines, fieldCheckLines } from '../report/terminal/check.js';
import { costLines, forecastLines } from '../report/terminal/dry-run.js';
import { exactLines } from '../report/terminal/exact.js';
import { gameCheckLines } from '../report/terminal/game-check.js';
import { moveLines, replayLines } from '../report/terminal/replay.js';
import { reviewLines } from '../report/terminal/review.js';
import { studyLines } from '../report/terminal/study.js';
import { trainedLines } from '../report/terminal/trained.js';
import { tuningLines } from '../report/terminal/tuning.js';
import { resultsAs } from '../results/study.js';
import { print, printJson } from './console.js';

const LINES: { [Kind in Outcome['kind']]: (outcome: Outcome<Kind>) => string[] } = {
  run: ({ study, folder, engines }) => studyLines(study, folder, engines),
  tuning: ({ results, plan, folder }) => tuningLines(results, plan.variants[0], folder),
  dryRun: ({ results }) => ('matchups' in results ? forecastLines(results) : costLines(results)),
  replay({ results, setup, move, brief, page }) {
    if (page !== undefined) return [printable(page)];
    return move ? moveLines(setup, results, move) : replayLines(setup, results, brief);
  },
  review: ({ review, folder }) => reviewLines(review, `${folder}`),
  analysis: ({ results, setup, board }) => analysisLines(setup, board, results),
  solution: ({ results }) => exactLines(results),
  training: ({ results }) => trainedLines(results),
  strategyCheck: ({ results }) => checkLines(results.strategy, results.checkups),
  fieldCheck: ({ results }) => fieldCheckLines(results),
  gameCheck: ({ results }) => gameCheckLines(results),
  list: ({ results }) => catalogueLines(results),
};

const linesOf = <Kind extends Outcome['kind']>(outcome: Outcome<Kind>): string[] => LINES[outcome.kind](outcome);

export async function printOutcome(outcome: Outcome, json: boolean): Promise<void> {
  const { text } = outcome;
  if (!json) return print(text === undefined ? linesOf(outcome) : [text]);
  await printJson({ ...(outcome.kind === 'run' ? resultsAs(outcome.study, (rows) => rows) : outcome.results), text });
}

/** What the lines would have said, for standard error when JSON or a paper's tables are printed in their place. */
export function notesOn(outcome: Outcome): string[] {
  const sections = outcome.kind === 'run' ? outcome.study.experiments.flat() : [];
  const notes = new Set(sections.flatMap((section) => [...roundingNote(section.variant), ...warningsOf(section)]));
  if (outcome.kind === 'replay' && outcome.page !== undefined) notes.add(`Page: ${outcome.page}`);
  if (outcome.folder !== undefined) notes.add(`Files: ${outcome.folder}`);
  return [...notes].map(printable);
}
