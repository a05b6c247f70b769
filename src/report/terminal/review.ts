import { counted, grouped, printable } from '../../base/text.js';
import type { ReviewSection, RunReview } from '../../results/review/review.js';
import type { WorstChoice } from '../../results/review/rows.js';
import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { setupTitle } from '../findings.js';
import { levelOf, percent } from '../format.js';
import { lost, lostInterval, reviewedName, reviewNotes, reviewSentence } from '../review-findings.js';
import { blocks, paragraph, table } from './layout.js';

const MOST_SECTIONS = 12;
const MOST_WORST = 3;

function choiceLines({ chance_lost, kind, position, dice, played, better, replay }: WorstChoice): string[] {
  return [
    `  ${lost(chance_lost, 1)} points, ${MISTAKE_KINDS[kind]}: in "${position}" with ${dice} it played ${played}; better was ${better}`,
    `    ${replay}`,
  ].map(printable);
}

function sectionLines(section: ReviewSection): string[] {
  const { variant, total, mistakes, worst } = section;
  const kinds = table(
    ['<kind of mistake', 'points a game', levelOf([section]), 'share', 'mistakes'],
    [...mistakes, { ...total, kind: undefined, share: 1 }].map((row) => [
      row.kind === undefined ? `all, in ${counted(total.choices, 'choice')}` : MISTAKE_KINDS[row.kind],
      lost(row.chance_lost),
      lostInterval(row),
      percent(row.share, 0),
      grouped(row.mistakes),
    ]),
  );
  return blocks(
    paragraph(`== ${reviewedName(section)}: ${setupTitle(variant)}, ${counted(total.games, 'game')} ==`),
    kinds,
    ['Its worst choices:', ...worst.slice(0, MOST_WORST).flatMap(choiceLines)],
  );
}

export function reviewLines(review: RunReview, folder: string): string[] {
  const shown = review.sections.slice(0, MOST_SECTIONS);
  const rest = review.sections.length - shown.length;
  return blocks(
    ...shown.filter(({ total }) => total.mistakes > 0).map(sectionLines),
    [...shown.map(reviewSentence), ...(rest > 0 ? [`review.csv has ${counted(rest, 'more row')}.`] : [])].flatMap(
      paragraph,
    ),
    reviewNotes(review).flatMap(paragraph),
    [`Files: ${printable(folder)}`],
  );
}
