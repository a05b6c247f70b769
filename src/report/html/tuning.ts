// A tuning's report.html: what it found, and each parameter's path.
import { shellWord } from '../../base/shell.js';
import type { Plan } from '../../plan/plan.js';
import type { Range } from '../../plan/ranges.js';
import { repeatCommands } from '../../plan/repeat.js';
import type { Tuning } from '../../results/tuning/rows.js';
import { CONFIRMATION_FILE, PATH_FILE } from '../../store/tuning.js';
import { capitalised } from '../format.js';
import { confirmationTable, tuningFindings, tuningSubtitle, tuningTitle } from '../tuning.js';
import { darkChartRules } from './charts/palette.js';
import { curveChart } from './charts/plot.js';
import { repeatMarkup } from './commands.js';
import { asset, documentOf } from './document.js';
import { drawCharts, type Figure, figuresMarkup, tableMarkup } from './figure.js';
import { html } from './markup.js';

function pathFigure({ path, defaults, found }: Tuning, { name, low, high }: Range, index: number): Figure {
  const own = path.filter(({ parameter }) => parameter === name);
  const reference = { value: Number(defaults[name]), label: 'default' };
  return {
    name: `path-${index + 1}`,
    title: `${name}: from ${defaults[name]} to ${found[name]}`,
    note: '',
    table: {
      headings: ['Generation', name, 'Most candidates'],
      rows: own.map((point) => [`${point.generation}`, `${point.value}`, `${point.low} to ${point.high}`]),
      file: PATH_FILE,
    },
    chart: () =>
      curveChart(
        'Generation',
        own.map((point) => ({ ...point, at: point.generation })),
        { title: name, unit: 'plain', reference, spans: [low, high] },
      ),
  };
}

export async function tuningPage(tuning: Tuning, plan: Plan, charted: boolean): Promise<string> {
  const [title, subtitle] = [tuningTitle(tuning), tuningSubtitle(tuning, plan.variants[0])];
  const figures = tuning.ranges.map((range, index) => pathFigure(tuning, range, index));
  const drawn = await drawCharts(
    figures,
    charted ? figures.length : 0,
    '',
    `${title} · ${subtitle} · seed ${plan.seed}`,
  );
  const level = tuning.confirmation?.confidence;
  const other = level === plan.variants[0].confidence ? undefined : level;
  const { headings, rows } = confirmationTable(tuning);
  const body = html`<header><p class="brand">ludolab tuning</p><h1>${title}</h1><p>${subtitle} · seed ${plan.seed}</p></header>
    <section><h3>What it found</h3><div class="card">${tuningFindings(tuning).map((text) => html`<p>${text}</p>`)}
    ${rows.length > 0 && tableMarkup({ headings: headings.map(capitalised), rows, file: CONFIRMATION_FILE })}</div>
    ${!tuning.partial && html`<p>To play it, paste this into any command:</p><pre id="spec" class="card">${shellWord(tuning.spec)}</pre>`}</section>
    <section><h3>Each parameter's path</h3>
    <p>A line is where the search stood, and its band holds about two thirds of the candidates tried. The dashed line is the default. A band that stays wide marks a parameter that matters little.</p>
    <div class="figures">${figuresMarkup(1, figures, drawn)}</div></section>
    ${repeatMarkup({ repeat: repeatCommands(plan, other) })}`;
  return documentOf(title, [asset('report.css'), darkChartRules()], body);
}
