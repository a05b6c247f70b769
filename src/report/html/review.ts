// review.html: what each strategy gives away, by kind of mistake, with its worst choices on the board.
import { counted } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';

import { type JudgeOptions, movesNamed } from '../../play/judge/judge.js';
import { type ReviewSection, type RunReview, replayWords } from '../../results/review/review.js';
import type { WorstChoice } from '../../results/review/rows.js';

import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { REVIEW_FILES } from '../../store/review.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { capitalised, percent } from '../format.js';
import { seatLetter } from '../outcome.js';
import {
  analyzeFlags,
  judgeName,
  lost,
  MOST_REVIEWED,
  NOTATION,
  reviewedName,
  reviewFindings,
  reviewNotes,
  withoutFolder,
} from '../review-findings.js';
import { mistakesTable } from '../tables/review.js';
import { readingsOf } from '../tables/table.js';
import { commandMarkup } from './commands.js';
import { documentOf, type Link } from './document.js';
import { dotFigure, figuresMarkup } from './figure.js';
import { html, Markup } from './markup.js';
import { boardMarkup, choiceOf, layoutOf } from './replay/board.js';
import { choiceSvg } from './replay/drawing.js';
import { openingMarkup } from './summary.js';

const MOST_DRAWN = 4;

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
  const table = mistakesTable(section);
  const axis = { title: 'Points given away a game', unit: 'plain', spans: [0] } as const;
  const kinds = dotFigure(table, readingsOf(table, 'points').slice(0, -1), axis, ' The kinds add up to the whole.');
  const source = `${reviewedName(section)} · ${played} · seed ${variant.seed} · judged by ${judgeName(judge)}`;
  return html`<section id="strategy-${number}"><h3>${reviewedName(section)}</h3>
    <p>${played} · ${counted(total.mistakes, 'mistake')} in ${counted(total.choices, 'choice')}</p>
    ${await figuresMarkup([kinds], { number, source, most: 1, files: new Map() })}
    <div class="figures choices">
    ${worst.slice(0, MOST_DRAWN).map((row) => choiceMarkup(variant.setup, row, judge))}</div></section>`;
}

export async function reviewPage(review: RunReview): Promise<string> {
  const { plan, judge, games, sections } = review;
  const faulty = sections.slice(0, MOST_REVIEWED).filter(({ total }) => total.mistakes > 0);
  const parts: Markup[] = [];
  for (const [index, section] of faulty.entries()) parts.push(await sectionMarkup(section, index + 1, judge));
  const [label, ...others] = new Set(sections.map(({ total }) => total.strategy));
  const title = `What ${others.length > 0 ? 'each strategy' : label} gives away`;
  const subtitle = [plan.title, counted(games, 'game'), `seed ${plan.seed}`, `judged by ${judgeName(judge)}`]
    .filter(Boolean)
    .join(' · ');
  const links = faulty.map((section, index): Link => [`strategy-${index + 1}`, reviewedName(section)]);
  links.push(['reading', 'How to read this']);
  const body = html`${openingMarkup([], reviewFindings(review), false, false)}
    ${parts}
    <section id="reading"><h3>How to read this</h3>${reviewNotes(review).map((note) => html`<p>${note}</p>`)}
    <p>Each board shows one of a strategy's worst choices, as the dice fell. ${NOTATION} In the commands, DIR is the run's folder.
    <a href="${REVIEW_FILES.worst}">${REVIEW_FILES.worst}</a> there has more of them.</p></section>`;
  return documentOf({ kind: 'review', title, subtitle, links, styles: ['report.css', 'replay/board.css'] }, body);
}
