// review.html: what each strategy gives away, by kind of mistake, with its worst choices on the board.
import { counted } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { type JudgeOptions, movesNamed } from '../../play/judge/judge.js';
import { type ReviewSection, type RunReview, replayWords } from '../../results/review/review.js';
import type { WorstChoice } from '../../results/review/rows.js';
import { MISTAKE_KINDS } from '../../search/mistake-kinds.js';
import { REVIEW_FILES } from '../../store/review.js';
import { entrantsTitle, setupTitle } from '../findings.js';
import { percent } from '../format.js';
import { seatLetter } from '../outcome.js';
import {
  analyzeFlags,
  boardFaced,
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
import { arrowsOf, boardSvg, legendMarkup } from './board/board.js';
import { commandMarkup } from './commands.js';
import { documentOf, type Link } from './document.js';
import { dotFigure, figuresMarkup } from './figure.js';
import { html, type Markup } from './markup.js';
import { openingMarkup } from './summary.js';

const MOST_DRAWN = 3;

function choiceMarkup(setup: Setup, row: WorstChoice, judge: JudgeOptions, rank: string): Markup {
  const faced = boardFaced(setup, row);
  const [played, better] = [row.played, row.better].map((play) => arrowsOf(setup, faced, movesNamed(faced, play)));
  return html`<figure class="card choice"><figcaption>
    <h4>${rank}: ${MISTAKE_KINDS[row.kind]}</h4>
    <p>Game ${row.matchup}:${row.number}, move ${row.move}: ${seatLetter(row.seat - 1)} to play ${row.dice}. It lost ${lost(row.chance_lost, 1)} points.</p></figcaption>
    ${boardSvg(setup, faced, { player: faced.player, played, better })}${legendMarkup(setup)}
    <p class="key played">It played <b>${row.played}</b>, for a chance of ${percent(row.chance_played, 1)}.</p>
    <p class="key better">Better was <b>${row.better}</b>, for ${percent(row.chance_better, 1)}.</p>
    ${commandMarkup(replayWords('DIR', row, withoutFolder(judge)))}
    ${commandMarkup(['analyze', row.position, '--dice', row.dice, ...analyzeFlags(setup, judge)])}</figure>`;
}

async function sectionMarkup(section: ReviewSection, number: number, judge: JudgeOptions): Promise<Markup> {
  const { variant, total, worst, typical } = section;
  const played = `${setupTitle(variant)}: ${entrantsTitle(variant)} · ${counted(total.games, 'game')}`;
  const table = mistakesTable(section);
  const axis = { title: 'Points given away a game', unit: 'plain', spans: [0] } as const;
  const kinds = dotFigure(table, readingsOf(table, 'points').slice(0, -1), axis, ' The kinds add up to the whole.');
  const source = `${reviewedName(section)} · ${played} · seed ${variant.seed} · judged by ${judgeName(judge)}`;
  const others = worst.filter((row) => row !== typical).slice(0, MOST_DRAWN);
  return html`<section id="strategy-${number}"><h3>${reviewedName(section)}</h3>
    <p>${played} · ${counted(total.mistakes, 'mistake')} in ${counted(total.choices, 'choice')}</p>
    ${await figuresMarkup([kinds], { number, source, most: 1, files: new Map() })}
    <div class="figures choices">
    ${typical && choiceMarkup(variant.setup, typical, judge, 'Its costliest kind of mistake')}
    ${others.map((row) => choiceMarkup(variant.setup, row, judge, 'Among its worst choices'))}</div></section>`;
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
    <p>Each board shows a choice as the dice fell, the first being the worst of the kind that costs most. A burst marks a capture. ${NOTATION} In the commands, DIR is the run's folder.
    <a href="${REVIEW_FILES.worst}">${REVIEW_FILES.worst}</a> there has more of them.</p></section>`;
  return documentOf({ kind: 'review', title, subtitle, links, styles: ['report.css', 'board/board.css'] }, body);
}
