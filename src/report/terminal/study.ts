import { counted, printable } from '../../base/text.js';
import type { Study } from '../../results/study.js';
import type { EnginesUsed } from '../../run/engines.js';
import { overviewOf } from '../overview.js';
import { clearCaveat } from '../sweep-findings.js';
import { experimentsOf } from '../sweep-series.js';
import { blocks, paragraph } from './layout.js';
import { overviewLines } from './overview.js';
import { sectionLines } from './section.js';
import { sweepLines } from './sweep.js';

function engineLine({ lanes, scalar }: EnginesUsed = { lanes: 0, scalar: 0 }): string[] {
  if (lanes > 0 && scalar > 0) return [`Engine: lanes for ${counted(lanes, 'matchup')}, scalar for ${scalar}`];
  return lanes + scalar === 0 ? [] : [lanes > 0 ? 'Engine: lanes, 16 games at once' : 'Engine: scalar'];
}

/** The overview comes last, where a terminal leaves its reader. */
export function studyLines(study: Study, folder: string | undefined, engines?: EnginesUsed): string[] {
  const { experiments, partial, plan } = study;
  const overview = overviewOf(study);
  const parts = experimentsOf(study).map(({ sections, series }) => {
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
      ...(folder === undefined ? [] : [`Files: ${printable(folder)}`]),
    ],
  );
}
