import { printable } from '../../base/text.js';
import type { Study } from '../../results/study.js';
import { overviewOf } from '../overview.js';
import { clearCaveat } from '../sweep-findings.js';
import { blocks, paragraph } from './layout.js';
import { overviewLines } from './overview.js';
import { sectionLines } from './section.js';
import { sweepLines } from './sweep.js';

/** The overview comes last, where a terminal leaves its reader. */
export function studyLines(study: Study, folder: string | undefined): string[] {
  const { experiments, partial, plan } = study;
  const overview = overviewOf(study);
  const parts = experiments.map((sections) => {
    const { experiment, seed } = sections[0].variant;
    const ownSeed = seed === plan.seed ? '' : `, seed ${seed}`;
    const heading = experiment === '' ? [] : [`== ${printable(experiment + ownSeed)} ==`];
    return [...heading, ...(sections.length > 1 ? sweepLines(sections, !overview) : sectionLines(sections[0]))];
  });
  return blocks(
    paragraph(plan.title ?? '').filter(Boolean),
    partial ? ['PARTIAL RESULTS: the run has not finished.'] : [],
    ...parts,
    overview ? ['== Overview ==', ...overviewLines(overview)] : clearCaveat(experiments).flatMap(paragraph),
    [`Seed:  ${printable(plan.seed)}`, ...(folder === undefined ? [] : [`Files: ${printable(folder)}`])],
  );
}
