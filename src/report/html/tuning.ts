// A tuning's report.html: what it found, and each parameter's path.
import { shellWord } from '../../base/shell.js';
import type { Plan } from '../../plan/plan.js';
import type { Range } from '../../plan/ranges.js';
import { repeatCommands } from '../../plan/repeat.js';

import type { Tuning } from '../../results/tuning/rows.js';
import { PATH_FILE } from '../../store/csv.js';
import { columnsOver } from '../tables/table.js';
import { confirmationTable } from '../tables/tuning.js';
import { tuningFindings, tuningSubtitle, tuningTitle } from '../tuning.js';

import { curveChart } from './charts/plot.js';
import { repeatMarkup } from './commands.js';
import { documentOf } from './document.js';
import { type Figure, figuresMarkup, tableMarkup } from './figure.js';
import { html } from './markup.js';

function pathFigure({ path, defaults, found }: Tuning, { name, low, high }: Range, index: number): Figure {
  const own = path.filter(({ parameter }) => parameter === name).map((point) => ({ ...point, at: point.generation }));
  const { names, figures } = columnsOver(own);
  const reference = { value: Number(defaults[name]), label: 'default' };
  return {
    name: `path-${index + 1}`,
    title: `${name}: from ${defaults[name]} to ${found[name]}`,
    columns: [
      names('generation', (point) => `${point.generation}`),
      figures('value', (point) => `${point.value}`),
      figures('most candidates', (point) => `${point.low} to ${point.high}`),
    ],
    file: PATH_FILE,
    chart: () => curveChart('Generation', own, { title: name, unit: 'plain', reference, spans: [low, high] }),
  };
}

export async function tuningPage(tuning: Tuning, plan: Plan, charted: boolean): Promise<string> {
  const [title, subtitle] = [tuningTitle(tuning), `${tuningSubtitle(tuning, plan.variants[0])} · seed ${plan.seed}`];
  const figures = tuning.ranges.map((range, index) => pathFigure(tuning, range, index));
  const gallery = { number: 1, source: `${title} · ${subtitle}`, most: charted ? figures.length : 0, files: new Map() };
  const level = tuning.confirmation?.confidence;
  const other = level === plan.variants[0].confidence ? undefined : level;
  const body = html`<section><h3>What it found</h3><div class="card">${tuningFindings(tuning).map((text) => html`<p>${text}</p>`)}
    ${tuning.opponents.length > 0 && tableMarkup(confirmationTable(tuning))}</div>
    ${!tuning.partial && html`<p>To play it, paste this into any command:</p><pre id="spec" class="card">${shellWord(tuning.spec)}</pre>`}</section>
    <section><h3>Each parameter's path</h3>
    <p>A line is where the search stood, and its band holds about two thirds of the candidates tried. The dashed line is the default. A band that stays wide marks a parameter that matters little.</p>
    ${await figuresMarkup(figures, gallery)}</section>
    ${repeatMarkup({ repeat: repeatCommands(plan, other) })}`;
  return documentOf({ kind: 'tuning', title, subtitle, styles: ['report.css'] }, body);
}
