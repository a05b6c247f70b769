import { counted, printable } from '../../base/text.js';
import type { ReviewSection, RunReview } from '../../results/review/review.js';
import type { WorstChoice } from '../../results/review/rows.js';
import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { setupTitle } from '../findings.js';
import { seatLetter } from '../outcome.js';
import { boardFaced, lost, MOST_REVIEWED, reviewedName, reviewFindings, reviewNotes } from '../review-findings.js';
import { mistakesTable } from '../tables/review.js';
import { boardLines } from './board.js';
import { blocks, paragraph, tableLines } from './layout.js';

const MOST_WORST = 3;

function choiceLines({ chance_lost, kind, position, dice, played, better, replay }: WorstChoice): string[] {
  return [
    `  ${lost(chance_lost, 1)} points, ${MISTAKE_KINDS[kind]}: in "${position}" with ${dice} it played ${played}; better was ${better}`,
    `    ${replay}`,
  ].map(printable);
}

function typicalLines({ variant: { setup }, typical }: ReviewSection): string[] {
  if (typical === undefined) return [];
  const heading = `Its costliest kind of mistake, at its worst, with ${seatLetter(typical.seat - 1)} to play:`;
  return blocks([heading], boardLines(setup, boardFaced(setup, typical)), choiceLines(typical));
}

function sectionLines(section: ReviewSection): string[] {
  const { variant, total, worst } = section;
  return blocks(
    paragraph(`== ${reviewedName(section)}: ${setupTitle(variant)}, ${counted(total.games, 'game')} ==`),
    tableLines(mistakesTable(section)),
    typicalLines(section),
    ['Its worst choices:', ...worst.slice(0, MOST_WORST).flatMap(choiceLines)],
  );
}

export function reviewLines(review: RunReview, folder: string): string[] {
  const faulty = review.sections.slice(0, MOST_REVIEWED).filter(({ total }) => total.mistakes > 0);
  return blocks(
    ...faulty.map(sectionLines),
    reviewFindings(review).flatMap(paragraph),
    reviewNotes(review).flatMap(paragraph),
    [`Files: ${printable(folder)}`],
  );
}
