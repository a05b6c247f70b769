import { shellWord } from '../../base/shell.js';
import { printable } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';

import type { Tuning } from '../../results/tuning/rows.js';
import { confirmationTable, parametersTable } from '../tables/tuning.js';
import { tuningFindings, tuningSubtitle, tuningTitle } from '../tuning.js';
import { blocks, paragraph, tableLines } from './layout.js';

export function tuningLines(tuning: Tuning, variant: Variant, folder: string | undefined): string[] {
  const { spec, seed, partial } = tuning;
  return blocks(
    partial ? ['PARTIAL RESULTS: the tuning has not finished.'] : [],
    paragraph(`${tuningSubtitle(tuning, variant)}: ${tuningTitle(tuning)}`),
    tableLines(parametersTable(tuning)),
    tableLines(confirmationTable(tuning)),
    tuningFindings(tuning).flatMap(paragraph),
    [
      ...(partial ? [] : [`Spec:  ${shellWord(spec)}`]),
      `Seed:  ${printable(seed)}`,
      ...(folder === undefined ? [] : [`Files: ${printable(folder)}`]),
    ],
  );
}
