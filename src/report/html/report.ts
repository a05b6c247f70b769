// report.html, and the files of its charts.
import { counted, listed } from '../../base/text.js';
import type { Section, Study } from '../../results/study.js';
import { caveatsOf, entrantsTitle, gamesIn, setupTitle } from '../findings.js';
import { capitalised } from '../format.js';
import { LUCK_OUT } from '../luck.js';
import { overviewOf } from '../overview.js';
import { clearCaveat } from '../sweep-findings.js';
import { type Experiment, experimentsOf, shortKey } from '../sweep-series.js';
import { darkChartRules } from './charts/palette.js';
import { lookCloserMarkup, repeatMarkup } from './commands.js';
import { asset, documentOf } from './document.js';
import { type Chapter, drawCharts, type Figure, figuresMarkup } from './figure.js';
import { fairnessFigures } from './figures/fairness.js';
import { gameFigures } from './figures/games.js';
import { placeFigures } from './figures/places.js';
import { strengthFigures } from './figures/strength.js';
import { sweepChapters } from './figures/sweep.js';
import { html, type Markup } from './markup.js';
import { overviewMarkup } from './overview.js';
import { setupMarkup } from './setup.js';
import { startPositionsMarkup } from './start-positions.js';
import { summaryMarkup, variantFindings } from './summary.js';

/** The charts of one page, shared among its experiments. Each takes some 30 ms. */
const MOST_CHARTS = 120;

export interface Report {
  readonly page: string;
  /** By path from the page's folder. */
  readonly charts: ReadonlyMap<string, string>;
}

function chaptersOf({ sections, series }: Experiment): Chapter[] {
  const luck = sections[0].variant.luckAdjust ? ` ${LUCK_OUT}` : '';
  const ofRates = (figures: Figure[]): Figure[] => figures.map((it) => ({ ...it, note: it.note + luck }));
  const [section] = sections;
  if (sections.every(({ summary }) => summary.length === 0)) return [];
  const chapters =
    sections.length > 1
      ? [...sweepChapters({ sections, series }), { title: 'Every place', figures: ofRates(placeFigures(sections)) }]
      : [
          { title: 'Strength', figures: ofRates([...strengthFigures(section), ...placeFigures(sections)]) },
          { title: 'Fairness', figures: ofRates(fairnessFigures(section)) },
          { title: 'The games', figures: gameFigures(section) },
        ];
  return chapters.filter(({ figures }) => figures.length > 0);
}

function titleOf(sections: readonly Section[]): string {
  const [{ variant }] = sections;
  const keys = listed(Object.keys(variant.swept).map(shortKey), 'and');
  const sweep = keys === 'change' ? 'What each change of the rules does' : `A sweep of ${keys}`;
  const subject = sections.length > 1 ? sweep : entrantsTitle(variant);
  // Other titles start with a label, whose case is the user's.
  return variant.experiment || (variant.command === 'tournament' ? capitalised(subject) : subject);
}

/** What was played, in a line. */
function subtitleOf(sections: readonly Section[]): string {
  const [{ variant }] = sections;
  const setup = setupTitle(variant);
  const what =
    sections.length > 1
      ? [`${counted(sections.length, 'variant')}; the first is ${setup}: ${entrantsTitle(variant)}`]
      : [...(variant.experiment === '' ? [] : [entrantsTitle(variant)]), setup];
  return [...what, counted(gamesIn(sections), 'game')].join(' · ');
}

function notices({ partial }: Study, charted: boolean, tooMany: boolean): Markup {
  return html`${
    partial &&
    html`<p class="notice" id="partial"><strong>Partial results.</strong> The run has not finished: these figures are of the games played so far. <code>ludolab resume DIR</code> finishes it.</p>`
  }${
    !charted &&
    html`<p class="notice">This page was written in a hurry, without its charts. <code>ludolab report DIR</code> draws them.</p>`
  }${charted && tooMany && html`<p class="notice">With so many experiments, only the first charts of each are drawn; the others are given as tables.</p>`}`;
}

type Link = readonly [id: string, title: string];

const idOf = (title: string, experiment: number): string => `${title.toLowerCase().replaceAll(' ', '-')}-${experiment}`;

function contents(links: readonly Link[]): Markup {
  const all: Link[] = [...links, ['look-closer', 'To look closer'], ['to-repeat', 'To repeat the run']];
  return html`<nav aria-label="Contents">${all.map(([id, title]) => html`<a href="#${id}">${title}</a> `)}</nav>`;
}

/** Charts go in `chartsFolder`. Without one none is drawn, and vega is not loaded. */
export async function reportOf(study: Study, chartsFolder: string | undefined): Promise<Report> {
  const { experiments, partial } = study;
  const alone = experiments.length === 1;
  const overview = overviewOf(study);
  const chartsEach = chartsFolder === undefined ? 0 : Math.ceil(MOST_CHARTS / experiments.length);
  const charts = new Map<string, string>();
  const articles: Markup[] = [];
  const links: Link[] = overview ? [['overview', 'Overview']] : [];
  let tooMany = false;
  for (const [index, experiment] of experimentsOf(study).entries()) {
    const { sections } = experiment;
    const number = index + 1;
    const chapters = chaptersOf(experiment);
    const figures = chapters.flatMap((chapter) => chapter.figures);
    const played = `${titleOf(sections)} · ${subtitleOf(sections)} · seed ${sections[0].variant.seed}.`;
    const source = [played, ...caveatsOf(sections, partial)].join(' ');
    const drawn = await drawCharts(figures, chartsEach, `${number}-`, source);
    for (const { fileName, file } of drawn.values()) charts.set(`${chartsFolder}/${fileName}`, file);
    tooMany ||= figures.some((figure) => figure.chart !== undefined && !drawn.has(figure));
    const shown = chapters.map(
      ({ title, figures }) => html`<section id="${idOf(title, number)}"><h3>${title}</h3><div class="figures">
        ${figuresMarkup(number, figures, drawn)}
        </div></section>`,
    );
    const summary = !(alone && overview) && summaryMarkup(experiment, overview ? [] : clearCaveat(experiments));
    const parts = [
      summary,
      startPositionsMarkup(sections),
      shown,
      variantFindings(sections),
      setupMarkup(sections, idOf('What was played', number)),
    ];
    const heading = html`<summary><h2>${titleOf(sections)}</h2> <span>${subtitleOf(sections)}</span></summary>`;
    articles.push(
      alone
        ? html`<article id="experiment-1">${parts}</article>`
        : html`<details id="experiment-${number}" class="experiment">${heading}${parts}</details>`,
    );
    const titles = [...chapters.map(({ title }) => title), 'What was played'];
    if (alone) links.push(...titles.map((title): Link => [idOf(title, number), title]));
  }
  const title = study.plan.title ?? (alone ? titleOf(experiments[0]) : counted(experiments.length, 'experiment'));
  const size = `${counted(gamesIn(experiments.flat()), 'game')} · seed ${study.plan.seed}`;
  const boards = study.plan.variants.some(({ position }) => position !== undefined);
  const body = html`<header><p class="brand">ludolab report</p><h1>${title}</h1>
    <p>${alone ? [study.plan.title && `${titleOf(experiments[0])} · `, subtitleOf(experiments[0])] : size}</p>
    ${contents(alone ? links : [...links, ['experiments', 'Each experiment']])}</header>
    ${notices(study, chartsFolder !== undefined, tooMany)}${overview && overviewMarkup(overview)}
    ${alone ? articles : html`<section id="experiments"><h3>Each experiment</h3>${articles}</section>`}
    ${lookCloserMarkup(study)}${repeatMarkup(study)}`;
  return {
    page: documentOf(
      title,
      [asset('report.css'), overview && asset('overview.css'), boards && asset('replay/board.css'), darkChartRules()],
      body,
    ),
    charts,
  };
}
