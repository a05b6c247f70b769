// The files of a review. It does not lock the run's folder, so it works while the run goes on.
import { accessSync, constants, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, replaceFile, writeOut } from '../base/files.js';
import type { Review, ReviewRows } from '../results/review/rows.js';
import { csvTable } from './csv.js';

export const REVIEW_FILES = { review: 'review.csv', mistakes: 'mistakes.csv', worst: 'worst.csv', page: 'review.html' };

/** Before the work, so that none is lost. */
export function prepareReviewFolder(folder: string): void {
  writeOut(folder, () => {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  });
}

/** A file that this review does not have is removed, so that none is left from an earlier one. */
export function writeReview(folder: string, review: Review, page: string | undefined): void {
  const csv = (table: keyof ReviewRows): string | undefined =>
    review[table].length > 0 ? csvTable(review[table]) : undefined;
  const contents = { review: csv('review'), mistakes: csv('mistakes'), worst: csv('worst'), page };
  for (const [name, content] of Object.entries(contents)) {
    const path = join(folder, REVIEW_FILES[name as keyof typeof contents]);
    writeOut(path, () => (content === undefined ? rmSync(path, { force: true }) : replaceFile(path, content)));
  }
}
