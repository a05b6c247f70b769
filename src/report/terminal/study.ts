import { printable } from '../../base/text.js';
import type { Study } from '../../results/study.js';
import { blocks } from './layout.js';
import { sectionLines } from './section.js';
import { sweepLines } from './sweep.js';

export function studyLines({ experiments, partial, plan }: Study, folder: string | undefined): string[] {
  const parts = experiments.map((sections) => {
    const { experiment, seed } = sections[0].variant;
    const ownSeed = seed === plan.seed ? '' : `, seed ${seed}`;
    const heading = experiment === '' ? [] : [`== ${printable(experiment + ownSeed)} ==`];
    return [...heading, ...(sections.length > 1 ? sweepLines(sections) : sectionLines(sections[0]))];
  });
  return blocks(partial ? ['PARTIAL RESULTS: the run has not finished.'] : [], ...parts, [
    `Seed:  ${printable(plan.seed)}`,
    ...(folder === undefined ? [] : [`Files: ${printable(folder)}`]),
  ]);
}
