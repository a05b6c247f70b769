// The page of one entrant of a contest. It holds all that it shows, so that it can be sent alone.
import { basename } from 'node:path';
import { counted, listed } from '../../base/text.js';
import { matchupOf } from '../../plan/plan.js';
import type { Transcript } from '../../play/transcript.js';
import { disqualifiedRows } from '../../results/ranking.js';
import type { Disqualification, Ranked, Standing } from '../../results/rows.js';
import type { Section, Study } from '../../results/study.js';
import { caveatsOf, entrantsTitle, setupTitle } from '../findings.js';
import { duration, estimateIn, levelOf, percent, percentDecimals, withInterval } from '../format.js';
import { opponentsTable, placeOfFault } from '../tables/contest.js';
import { documentOf } from './document.js';
import { figuresMarkup } from './figure.js';
import { html, Markup, unbroken } from './markup.js';
import { replayPage } from './replay/page.js';
import { findingsMarkup, openingMarkup } from './summary.js';

function disqualifiedMarkup(row: Disqualification): Markup {
  const place = row.file && `The fault is in ${placeOfFault({ ...row, file: basename(row.file) })}.`;
  const rest = [place || '', 'It has no rank, and its games count for nobody. A mended entry can be added later.'];
  return html`${openingMarkup([], [`${row.strategy} was disqualified: it ${row.reason}.`], false, findingsMarkup(rest.filter(Boolean)))}
    <section><h3>To see the failure</h3><p>The host gives this command in the contest's folder. An entry can also be tried by itself, with <code>ludolab check FILE</code>.</p>
    <pre class="card">${unbroken(row.command)}</pre></section>`;
}

function rankMarkup(
  section: Section,
  { strategy, rank, tied_ranks: tied }: Ranked,
  standing: Standing,
  partial: boolean,
): Markup {
  const rate = estimateIn(standing, 'win_rate', 'percent');
  const [figure, interval] = withInterval(rate, percentDecimals([rate]));
  const seconds = section.secondsPerChoice.get(strategy);
  const answer = [
    `${strategy} has rank ${rank} of ${section.standings.length}.`,
    tied ? `These games cannot tell it from ranks ${tied}.` : 'It can be told from every other entrant.',
  ];
  const rest = [
    `Its win rate over ${counted(standing.games, 'game')} is ${figure} (${levelOf([section])} ${interval}); a fair share is ${percent(standing.fair_share)}.`,
    ...(seconds === undefined ? [] : [`It takes ${duration(seconds)} a move, when it has a choice.`]),
    standing.faults > 0 ? `It forfeited ${counted(standing.faults, 'game')} by a fault.` : 'It made no faults.',
    ...caveatsOf([section], partial),
  ];
  return openingMarkup([], [answer.join(' ')], false, findingsMarkup(rest));
}

function lostGameMarkup({ variant }: Section, label: string, game: Transcript | undefined): Markup {
  const planned = game && variant.matchups[game.matchup - 1];
  if (game === undefined || planned === undefined) return html`<p>No lost game was kept.</p>`;
  const page = replayPage(matchupOf(variant, planned), game, { depth: 1 });
  const others = listed(
    [...new Set(game.seating)].filter((other) => other !== label),
    'and',
  );
  const inner = new Markup(page.replaceAll('&', '&amp;').replaceAll('"', '&quot;'));
  return html`<p>Against ${others}. Step through it, or go to its costliest choices.<span class="on-paper"> The game can be seen only on a screen.</span></p>
    <iframe class="game" title="A lost game" srcdoc="${inner}"></iframe>`;
}

async function bodyOf({ partial, lostGames }: Study, section: Section, row: Ranked): Promise<Markup> {
  const isOwn = ({ strategy }: { strategy: string }): boolean => strategy === row.strategy;
  const [verdict, standing] = [disqualifiedRows(section.variant).find(isOwn), section.standings.find(isOwn)];
  if (verdict !== undefined) return disqualifiedMarkup(verdict);
  if (standing === undefined) return openingMarkup([], [], false, false);
  const table = { ...opponentsTable(section, row.strategy), wide: true };
  const game = lostGames?.find(({ loser }) => loser === row.strategy)?.game;
  return html`${rankMarkup(section, row, standing, partial)}
    <section>${await figuresMarkup([table], { number: 1, source: '', most: 0, files: new Map() })}</section>
    <section><h3>A lost game</h3>${lostGameMarkup(section, row.strategy, game)}</section>`;
}

/** Each page, with its path from the run's folder. Only a single tournament has them. */
export async function* entrantPages(study: Study): AsyncGenerator<[path: string, page: string]> {
  const [section, ...others] = study.experiments.flat();
  const { variant } = section;
  for (const row of others.length === 0 ? section.ranking : []) {
    const subtitle = [study.plan.title, entrantsTitle(variant), setupTitle(variant)].filter(Boolean).join(' · ');
    const head = { kind: 'entrant', title: row.strategy, subtitle, styles: ['report.css'] };
    yield [row.page, documentOf(head, await bodyOf(study, section, row))];
  }
}
