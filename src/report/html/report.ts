// report.html, and the files of its charts.
import { counted, listed } from '../../base/text.js';
import type { Section, Study } from '../../results/study.js';
import { sumOf } from '../../stats/sample.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { chartFile } from './charts/file.js';
import { darkChartRules } from './charts/palette.js';
import { svgOf } from './charts/vega.js';
import { asset, documentOf } from './document.js';
import { type Chapter, type Drawn, type Figure, figuresMarkup } from './figure.js';
import { fairnessFigures } from './figures/fairness.js';
import { gameFigures } from './figures/games.js';
import { strengthFigures } from './figures/strength.js';
import { sweepChapters } from './figures/sweep.js';
import { capitalised, html, type Markup } from './markup.js';
import { opening, variantFindings } from './opening.js';
import { repeatMarkup, setupMarkup } from './setup.js';
import { shortKey } from './sweep-series.js';

/** The charts of one page, shared among its experiments. Each takes some 30 ms. */
const MOST_CHARTS = 120;

export interface Report {
  readonly page: string;
  /** By path from the page's folder. */
  readonly charts: ReadonlyMap<string, string>;
}

type Experiment = readonly Section[];

function chaptersOf(sections: Experiment): Chapter[] {
  const [section] = sections;
  if (sections.every(({ summary }) => summary.length === 0)) return [];
  const chapters =
    sections.length > 1
      ? sweepChapters(sections)
      : [
          { title: 'Strength', figures: strengthFigures(section) },
          { title: 'Fairness', figures: fairnessFigures(section) },
          { title: 'The games', figures: gameFigures(section) },
        ];
  return chapters.filter(({ figures }) => figures.length > 0);
}

function titleOf(sections: Experiment): string {
  const [{ variant }] = sections;
  const subject =
    sections.length > 1
      ? `A sweep of ${listed(Object.keys(variant.swept).map(shortKey), 'and')}`
      : entrantsTitle(variant);
  // Other titles start with a label, whose case is the user's.
  return variant.experiment || (variant.command === 'tournament' ? capitalised(subject) : subject);
}

/** What was played, in a line. */
function subtitleOf(sections: Experiment): string {
  const [{ variant }] = sections;
  const games = sumOf(sections, ({ summary }) => sumOf(summary, (row) => row.games));
  const setup = setupTitle(variant);
  const what =
    sections.length > 1
      ? [`${counted(sections.length, 'variant')}; the first is ${setup}: ${entrantsTitle(variant)}`]
      : [...(variant.experiment === '' ? [] : [entrantsTitle(variant)]), setup];
  return [...what, counted(games, 'game')].join(' · ');
}

/** Draws one experiment's charts, up to `allowance`, and adds their files to `files`. */
async function drawCharts(
  figures: readonly Figure[],
  allowance: number,
  prefix: string,
  source: string,
  files: Map<string, string>,
): Promise<Map<Figure, Drawn>> {
  const drawn = new Map<Figure, Drawn>();
  for (const figure of figures) {
    if (figure.chart === undefined || drawn.size >= allowance) continue;
    const picture = await svgOf(figure.chart());
    const path = `${prefix}${figure.name}.svg`;
    files.set(path, chartFile(picture, figure, source));
    drawn.set(figure, { ...picture, path });
  }
  return drawn;
}

function notices({ partial }: Study, charted: boolean, rationed: boolean): Markup {
  return html`${
    partial &&
    html`<p class="notice" id="partial"><strong>Partial results.</strong> The run has not finished: these figures are of the games played so far. <code>ludolab resume DIR</code> finishes it.</p>`
  }${
    !charted &&
    html`<p class="notice">This page was written in a hurry, without its charts. <code>ludolab report DIR</code> draws them.</p>`
  }${charted && rationed && html`<p class="notice">With so many experiments, only the first charts of each are drawn; the others are given as tables.</p>`}`;
}

/** Charts go in `chartsFolder`. Without one none is drawn, and vega is not loaded. */
export async function reportOf(study: Study, chartsFolder: string | undefined): Promise<Report> {
  const { experiments, partial } = study;
  const alone = experiments.length === 1;
  const allowance = chartsFolder === undefined ? 0 : Math.ceil(MOST_CHARTS / experiments.length);
  const charts = new Map<string, string>();
  const articles: Markup[] = [];
  let rationed = false;
  for (const [index, sections] of experiments.entries()) {
    const number = index + 1;
    const chapters = chaptersOf(sections);
    const figures = chapters.flatMap((chapter) => chapter.figures);
    const source = `${partial ? 'Partial results. ' : ''}${titleOf(sections)} · ${subtitleOf(sections)} · seed ${sections[0].variant.seed}`;
    const drawn = await drawCharts(figures, allowance, `${chartsFolder}/${number}-`, source, charts);
    rationed ||= figures.some((figure) => figure.chart !== undefined && !drawn.has(figure));
    const shown = chapters.map(
      ({ title, figures }) => html`<section><h3>${title}</h3><div class="figures">
        ${figuresMarkup(number, figures, drawn)}
        </div></section>`,
    );
    articles.push(html`<article id="experiment-${number}">
      ${!alone && html`<header><h2>${titleOf(sections)}</h2><p>${subtitleOf(sections)}</p></header>`}
      ${opening(sections)}${shown}${variantFindings(sections)}${setupMarkup(sections)}
      </article>`);
  }
  const title = alone ? titleOf(experiments[0]) : counted(experiments.length, 'experiment');
  const links = experiments.map(
    (sections, index) => html`<li><a href="#experiment-${index + 1}">${titleOf(sections)}</a></li>`,
  );
  const body = html`<header><p class="brand">ludolab report</p><h1>${title}</h1>
    ${alone ? html`<p>${subtitleOf(experiments[0])}</p>` : html`<nav><ol>${links}</ol></nav>`}</header>
    ${notices(study, chartsFolder !== undefined, rationed)}${articles}${repeatMarkup(study.repeat)}`;
  return { page: documentOf(title, [asset('report.css'), darkChartRules()], body), charts };
}
