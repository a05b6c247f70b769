import { shellWord } from '../../base/shell.js';
import { printable } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';
import { type Range, rangeText, shareOf } from '../../plan/ranges.js';
import type { Tuning } from '../../results/tuning/rows.js';
import { confirmationTable, tuningFindings, tuningSubtitle, tuningTitle } from '../tuning.js';
import { blocks, paragraph, table } from './layout.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 26;

/** A parameter's path, with its whole range as the height. */
function sparkline({ path }: Tuning, range: Range): string {
  const own = path.filter(({ parameter }) => parameter === range.name);
  const every = Math.ceil(own.length / MOST_BARS);
  return own
    .filter((_, generation) => generation % every === 0)
    .map(({ value }) => BARS[Math.round((BARS.length - 1) * shareOf(range, value))])
    .join('');
}

export function tuningLines(tuning: Tuning, variant: Variant, folder: string | undefined): string[] {
  const { ranges, defaults, found, spec, seed, partial } = tuning;
  const parameters = ranges.map((range) => [
    rangeText(range),
    `${defaults[range.name]}`,
    `${found[range.name]}`,
    sparkline(tuning, range),
  ]);
  const { headings, rows } = confirmationTable(tuning);
  return blocks(
    partial ? ['PARTIAL RESULTS: the tuning has not finished.'] : [],
    paragraph(`${tuningSubtitle(tuning, variant)}: ${tuningTitle(tuning)}`),
    table(['<range', 'default', 'found', '<path'], parameters),
    rows.length > 0 ? table(headings.with(0, `<${headings[0]}`), rows) : [],
    tuningFindings(tuning).flatMap(paragraph),
    [
      ...(partial ? [] : [`Spec:  ${shellWord(spec)}`]),
      `Seed:  ${printable(seed)}`,
      ...(folder === undefined ? [] : [`Files: ${printable(folder)}`]),
    ],
  );
}
