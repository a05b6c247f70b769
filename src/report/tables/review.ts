import { counted, grouped } from '../../base/text.js';
import type { ReviewSection } from '../../results/review/review.js';
import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { REVIEW_FILES } from '../../store/review.js';
import { levelOf, percent } from '../format.js';
import { pointsLost } from '../review-findings.js';
import { columnsOver, type Table } from './table.js';

/** A row for each kind of mistake, and last one for them all. */
export function mistakesTable(section: ReviewSection): Table {
  const { mistakes, total } = section;
  const { names, figures, estimates } = columnsOver([...mistakes, { ...total, kind: undefined, share: 1 }]);
  const columns = [
    names('kind of mistake', ({ kind }) =>
      kind ? MISTAKE_KINDS[kind] : `all, in ${counted(total.choices, 'choice')}`,
    ),
    estimates('points a game', pointsLost),
    figures('share', (row) => percent(row.share, 0)),
    figures('mistakes', (row) => grouped(row.mistakes)),
  ];
  return {
    name: 'mistakes',
    title: 'By kind of mistake',
    columns,
    level: levelOf([section]),
    file: REVIEW_FILES.mistakes,
  };
}
