// report.html, and the files of its charts.
import { counted, listed } from '../../base/text.js';
import type { Section, Study } from '../../results/study.js';
import { caveatsOf, entrantsTitle, gamesIn, setupTitle } from '../findings.js';
import { capitalised } from '../format.js';
import { LUCK_OUT } from '../luck.js';
import { overviewOf } from '../overview.js';
import { clearCaveat } from '../sweep-findings.js';
import { type Experiment, experimentsOf, shortKey } from '../sweep-series.js';
import { disqualifiedTable } from '../tables/contest.js';
import { lookCloserMarkup, repeatMarkup } from './commands.js';
import { documentOf, type Link } from './document.js';
import { type Figure, figuresMarkup } from './figure.js';
import { fairnessFigures } from './figures/fairness.js';
import { gameFigures } from './figures/games.js';
import { learningFigures } from './figures/learning.js';
import { placeFigures, strengthFigures } from './figures/strength.js';
import { sweepFigures } from './figures/sweep.js';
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

/** Figures under their headings. The first is the one that shows the answer. */
function chaptersOf({ sections, series }: Experiment): [title: string, figures: Figure[]][] {
  if (gamesIn(sections) === 0) return [];
  const [section] = sections;
  if (section.learning.length > 0) {
    return [
      ['Learning', learningFigures(section)],
      ['The games', gameFigures(sections)],
    ];
  }
  const luck = section.variant.luckAdjust ? ` ${LUCK_OUT}` : '';
  const ofRates = (figures: Figure[]): Figure[] => figures.map((it) => ({ ...it, note: it.note + luck }));
  const ofPlayers = series.filter(({ owner, measure }) => owner !== undefined || measure === 'first_mover_edge');
  const ofGames = series.filter((it) => !ofPlayers.includes(it));
  const chapters =
    sections.length > 1
      ? {
          [series[0].owner ? 'Strength and fairness' : 'Fairness']: sweepFigures({ sections, series: ofPlayers }),
          'Every place': placeFigures(sections),
          'The games': [...sweepFigures({ sections, series: ofGames }), ...gameFigures(sections)],
        }
      : {
          Strength: [...placeFigures(sections), ...ofRates(strengthFigures(section))],
          'Set aside': section.variant.disqualified?.length ? [{ ...disqualifiedTable(section), wide: true }] : [],
          Fairness: ofRates(fairnessFigures(section)),
          'The games': gameFigures(sections),
        };
  return Object.entries(chapters).filter(([, figures]) => figures.length > 0);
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

const PARTIAL = html`<p class="notice" id="partial"><strong>Partial results.</strong> The run has not finished: these figures are of the games played so far. <code>ludolab resume DIR</code> finishes it.</p>`;
const HURRIED = html`<p class="notice">This page was written in a hurry, without its charts. <code>ludolab report DIR</code> draws them.</p>`;
const TOO_MANY = html`<p class="notice">With so many experiments, only the first charts of each are drawn; the others are given as tables.</p>`;

const idOf = (title: string, experiment: number): string => `${title.toLowerCase().replaceAll(' ', '-')}-${experiment}`;

/** Charts go in `chartsFolder`. Without one none is drawn, and vega is not loaded. */
export async function reportOf(study: Study, chartsFolder: string | undefined): Promise<Report> {
  const { plan, partial } = study;
  const experiments = experimentsOf(study);
  const alone = experiments.length === 1;
  const overview = overviewOf(experiments);
  const most = chartsFolder === undefined ? 0 : Math.ceil(MOST_CHARTS / experiments.length);
  const charts = new Map<string, string>();
  const articles: Markup[] = [];
  const links: Link[] = overview ? [['overview', 'Overview']] : [];
  let tooMany = false;
  for (const [index, experiment] of experiments.entries()) {
    const { sections } = experiment;
    const number = index + 1;
    const chapters = chaptersOf(experiment);
    const played = `${titleOf(sections)} · ${subtitleOf(sections)} · seed ${sections[0].variant.seed}.`;
    const gallery = { number, source: [played, ...caveatsOf(sections, partial)].join(' '), most, files: new Map() };
    tooMany ||= chapters.flatMap(([, figures]) => figures.filter(({ chart }) => chart)).length > most;
    const opens = !(alone && overview);
    const chart = opens && chapters.length > 0 && (await figuresMarkup(chapters[0][1].splice(0, 1), gallery));
    const summary = opens && summaryMarkup(experiment, chart, overview ? [] : clearCaveat(experiments));
    const parts = [summary, startPositionsMarkup(sections)];
    for (const [title, figures] of chapters.filter(([, figures]) => figures.length > 0)) {
      const drawn = await figuresMarkup(figures, gallery);
      parts.push(html`<section id="${idOf(title, number)}"><h3>${title}</h3>${drawn}</section>`);
      if (alone) links.push([idOf(title, number), title]);
    }
    parts.push(variantFindings(sections), setupMarkup(sections, `what-was-played-${number}`));
    for (const [name, file] of gallery.files) charts.set(`${chartsFolder}/${name}`, file);
    const heading = html`<summary><h2>${titleOf(sections)}</h2> <span>${subtitleOf(sections)}</span></summary>`;
    articles.push(
      alone
        ? html`<article id="experiment-1">${parts}</article>`
        : html`<details id="experiment-${number}" class="experiment">${heading}${parts}</details>`,
    );
  }
  links.push(alone ? ['what-was-played-1', 'What was played'] : ['experiments', 'Each experiment']);
  links.push(['look-closer', 'To look closer'], ['to-repeat', 'To repeat the run']);
  const [first] = study.experiments;
  const title = plan.title ?? (alone ? titleOf(first) : counted(experiments.length, 'experiment'));
  const subtitle = alone
    ? `${plan.title ? `${titleOf(first)} · ` : ''}${subtitleOf(first)}`
    : `${counted(gamesIn(study.experiments.flat()), 'game')} · seed ${plan.seed}`;
  const boards = plan.variants.some(({ position }) => position !== undefined);
  const styles = ['report.css', overview && 'overview.css', boards && 'board/board.css'];
  const source = [`${title} · ${subtitle}.`, ...caveatsOf(study.experiments.flat(), partial)].join(' ');
  const gallery = { number: 0, source, most, files: new Map() };
  const opening = overview && (await overviewMarkup(overview, gallery));
  for (const [name, file] of gallery.files) charts.set(`${chartsFolder}/${name}`, file);
  const body = html`${partial && PARTIAL}${most === 0 ? HURRIED : tooMany && TOO_MANY}${opening}
    ${alone ? articles : html`<section id="experiments"><h3>Each experiment</h3>${articles}</section>`}
    ${lookCloserMarkup(study)}${repeatMarkup(study)}`;
  return { page: documentOf({ kind: 'report', title, subtitle, links, styles }, body), charts };
}
