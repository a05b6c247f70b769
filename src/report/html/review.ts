// review.html: what each strategy gives away, by kind of mistake, with its worst choices on the board.
import { counted, grouped } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';
import { type JudgeOptions, movesNamed } from '../../play/judge/judge.js';
import { intervalOf } from '../../results/played.js';
import { type ReviewSection, type RunReview, replayWords } from '../../results/review/review.js';
import type { WorstChoice } from '../../results/review/rows.js';
import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { REVIEW_FILES } from '../../store/review.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { capitalised, levelOf, percent } from '../format.js';
import { seatLetter } from '../outcome.js';
import {
  analyzeFlags,
  judgeName,
  lost,
  lostInterval,
  NOTATION,
  reviewedName,
  reviewNotes,
  reviewSentence,
  withoutFolder,
} from '../review-findings.js';
import { intervalChart } from './charts/intervals.js';
import { darkChartRules } from './charts/palette.js';
import { commandMarkup } from './commands.js';
import { asset, documentOf } from './document.js';
import { drawCharts, type Figure, figuresMarkup } from './figure.js';
import { intervalNote } from './figures/cells.js';
import { html, Markup } from './markup.js';
import { boardMarkup, choiceOf, layoutOf } from './replay/board.js';
import { choiceSvg } from './replay/drawing.js';
import { findingsMarkup } from './summary.js';

const MOST_SECTIONS = 12;
const MOST_DRAWN = 4;

function kindsFigure(section: ReviewSection): Figure {
  const { mistakes } = section;
  const estimates = mistakes.map((row) => ({
    ...intervalOf(row.chance_lost, row),
    name: MISTAKE_KINDS[row.kind],
    figure: lost(row.chance_lost),
  }));
  const axis = { title: 'Points given away a game', unit: 'plain', spans: [0] } as const;
  const inPoints = estimates.map((it) => ({ ...it, value: 100 * it.value, low: 100 * it.low, high: 100 * it.high }));
  return {
    name: 'mistakes',
    title: 'By kind of mistake',
    note: `The kinds add up to the whole. ${intervalNote([section])}`,
    table: {
      headings: ['Kind', 'Points a game', levelOf([section]), 'Share', 'Mistakes'],
      rows: mistakes.map((row) => [
        MISTAKE_KINDS[row.kind],
        lost(row.chance_lost),
        lostInterval(row),
        percent(row.share, 0),
        grouped(row.mistakes),
      ]),
      file: REVIEW_FILES.mistakes,
    },
    chart: () => intervalChart('Kind', inPoints, axis),
  };
}

function choiceMarkup(setup: Setup, row: WorstChoice, judge: JudgeOptions): Markup {
  const diagram = gameOf(setup).diagram(setup);
  const faced = createBoard(setup);
  faced.load(row.position);
  faced.setDice(row.dice.split(',').map(Number));
  const choice = choiceOf(faced, movesNamed(faced, row.played), movesNamed(faced, row.better), diagram);
  return html`<figure class="card choice"><figcaption>
    <h4>${capitalised(MISTAKE_KINDS[row.kind])}: ${lost(row.chance_lost, 1)} points</h4>
    <p>Game ${row.matchup}:${row.number}, move ${row.move}: ${seatLetter(row.seat - 1)} to play ${row.dice}.</p></figcaption>
    ${boardMarkup(diagram, new Markup(choiceSvg(layoutOf(setup, diagram), choice)))}
    <p class="key played">It played <b>${row.played}</b>, for a chance of ${percent(row.chance_played, 1)}.</p>
    <p class="key better">Better was <b>${row.better}</b>, for ${percent(row.chance_better, 1)}.</p>
    ${commandMarkup(replayWords('DIR', row, withoutFolder(judge)))}
    ${commandMarkup(['analyze', row.position, '--dice', row.dice, ...analyzeFlags(setup, judge)])}</figure>`;
}

async function sectionMarkup(section: ReviewSection, number: number, judge: JudgeOptions): Promise<Markup> {
  const { variant, total, worst } = section;
  const played = `${setupTitle(variant)}: ${entrantsTitle(variant)} · ${counted(total.games, 'game')}`;
  const figures = [kindsFigure(section)];
  const source = `${reviewedName(section)} · ${played} · seed ${variant.seed} · judged by ${judgeName(judge)}`;
  const drawn = await drawCharts(figures, 1, `review-${number}-`, source);
  return html`<section id="strategy-${number}"><h3>${reviewedName(section)}</h3>
    <p>${played} · ${counted(total.mistakes, 'mistake')} in ${counted(total.choices, 'choice')}</p>
    <div class="figures">${figuresMarkup(number, figures, drawn)}</div>
    <div class="figures choices">
    ${worst.slice(0, MOST_DRAWN).map((row) => choiceMarkup(variant.setup, row, judge))}</div></section>`;
}

export async function reviewPage(review: RunReview): Promise<string> {
  const { plan, judge, games, sections } = review;
  const shown = sections.slice(0, MOST_SECTIONS);
  const faulty = shown.filter(({ total }) => total.mistakes > 0);
  const parts: Markup[] = [];
  for (const [index, section] of faulty.entries()) parts.push(await sectionMarkup(section, index + 1, judge));
  const rest = sections.length - shown.length;
  const [label, ...others] = new Set(sections.map(({ total }) => total.strategy));
  const title = `What ${others.length > 0 ? 'each strategy' : label} gives away`;
  const links = faulty.map((section, index) => html`<a href="#strategy-${index + 1}">${reviewedName(section)}</a> `);
  const body = html`<header><p class="brand">ludolab review</p><h1>${title}</h1>
    <p>${plan.title && `${plan.title} · `}${counted(games, 'game')} · seed ${plan.seed} · judged by ${judgeName(judge)}</p>
    <nav aria-label="Contents">${links}<a href="#reading">How to read this</a></nav></header>
    ${findingsMarkup([...shown.map(reviewSentence), ...(rest > 0 ? [`${REVIEW_FILES.review} has ${counted(rest, 'more row')}.`] : [])])}
    ${parts}
    <section id="reading"><h3>How to read this</h3>${reviewNotes(review).map((note) => html`<p>${note}</p>`)}
    <p>Each board shows one of a strategy's worst choices, as the dice fell. ${NOTATION} In the commands, DIR is the run's folder.
    <a href="${REVIEW_FILES.worst}">${REVIEW_FILES.worst}</a> there has more of them.</p></section>`;
  return documentOf(title, [asset('report.css'), asset('replay/board.css'), darkChartRules()], body);
}
