// The page that steps through one game.
import { dirname, sep } from 'node:path';
import { counted, grouped, printable } from '../../../base/text.js';
import { gameNamed } from '../../../games/registry.js';
import type { Matchup } from '../../../play/matchup.js';
import type { Transcript } from '../../../play/transcript.js';
import { setupTitle } from '../../findings.js';
import { asset, documentOf } from '../document.js';
import { html, Markup } from '../markup.js';
import { boardMarkup, shapeOf } from './board.js';
import { costlyMarkup, curveMarkup } from './curve.js';
import type { ReplayData } from './data.js';
import { framesOf } from './frames.js';

const LETTERS = 'ABCD';

const BUTTONS = [
  ['first', 'First move', 'M3 2v12M13 2L6 8l7 6'],
  ['back', 'Previous move', 'M11 2L4 8l7 6'],
  ['next', 'Next move', 'M5 2l7 6-7 6'],
  ['last', 'Last move', 'M13 2v12M3 2l7 6-7 6'],
];

/** A page gets passed on, so of the files that a fault names it keeps only the names. */
function withoutFolders(cause: string, { entrants }: Matchup): string {
  const folders = entrants.flatMap(({ source }) => (source.kind === 'file' ? [dirname(source.path) + sep] : []));
  return folders
    .reduce((text, folder) => text.replaceAll(printable(folder), ''), cause)
    .replace(/(?<=^|[\s("'])(?:file:\/\/|[A-Za-z]:)?(?:[\\/][^\s\\/:"'()]+)+[\\/]/g, '');
}

function outcomeOf(matchup: Matchup, { fault, winner, seating, casts, ending, moves }: Transcript): string {
  if (fault !== undefined) {
    const cause = withoutFolders(fault.cause, matchup);
    return `A fault cut the game short after ${counted(moves.length, 'move')}: ${fault.strategy} ${cause}`;
  }
  if (winner === null) return `Unfinished after ${counted(casts, 'cast')}.`;
  return `${LETTERS[winner]}, ${seating[winner]}, wins after ${counted(casts, 'cast')} (${ending.replaceAll('-', ' ')}).`;
}

function gapNotice({ frames }: ReplayData): Markup | false {
  const after = frames.findIndex(({ number }, index) => number !== index);
  if (after < 0) return false;
  return html`<p class="notice">The game is too long to show whole: moves ${grouped(after)} to ${grouped(frames[after].number - 1)} are left out here.
    <code>ludolab replay DIR GAME --brief</code> lists them all.</p>`;
}

/** JSON in which nothing can end the script element. */
function embedded(replayData: ReplayData): Markup {
  return new Markup(JSON.stringify(replayData).replaceAll('<', '\\u003c'));
}

export function replayPage(matchup: Matchup, transcript: Transcript): string {
  const diagram = gameNamed(matchup.setup.game).diagram(matchup.setup);
  const replayData: ReplayData = {
    seats: transcript.seating.map((label, seat) => [LETTERS[seat], printable(label)]),
    spots: diagram.squares.map((square) => shapeOf(square).spots),
    frames: framesOf(matchup.setup, diagram, transcript),
  };
  const title = `Game ${transcript.matchup}:${transcript.number}`;
  const seats = replayData.seats.map(
    ([letter, label], seat) =>
      html`<li class="seat-${seat}"><span class="token">${letter}</span><bdi>${label}</bdi>
        <svg viewBox="0 0 34 4" aria-hidden="true"><polyline points="0,2 34,2"/></svg><b class="chance"></b></li>`,
  );
  const buttons = BUTTONS.map(
    ([id, label, path]) =>
      html`<button type="button" id="${id}" aria-label="${label}" title="${label}"><svg viewBox="0 0 16 16"><path d="${path}"/></svg></button>`,
  );
  const body = html`<header><p class="brand">ludolab replay</p><h1>${title}</h1>
    <p>${setupTitle(matchup)} · seed ${matchup.seed}</p></header>
    <p id="outcome"${transcript.fault !== undefined && html` class="notice"`}>${outcomeOf(matchup, transcript)}</p>
    ${gapNotice(replayData)}
    <noscript><p class="notice">Stepping through the game needs JavaScript.</p></noscript>
    <div class="stage">
    <section class="card">${boardMarkup(diagram)}
    <input id="slider" type="range" min="0" max="${replayData.frames.length - 1}" value="0" aria-label="Move">
    <div class="buttons">${buttons.slice(0, 2)}<button type="button" id="play">Play</button>${buttons.slice(2)}</div>
    <small class="keys">Keys: ← and → step, Page Up and Page Down step by ten, Home and End go to the ends.</small>
    </section>
    <div class="side">
    <section class="card now" aria-live="polite"><div class="cast"><h2 id="count"></h2><div id="dice"></div></div>
    <p id="move"></p><p id="cost"></p><code id="position"></code></section>
    <section class="card"><h2>Chance to win</h2><ul class="seats">${seats}</ul>${curveMarkup(replayData)}</section>
    </div></div>
    <section class="card"><h2>The costliest choices</h2>${costlyMarkup(replayData)}
    <small class="aside">Chances are the learnt evaluation's estimates after each cast. It expects good play of everyone, whoever is playing.
    A choice costs the chance after the best play of its dice, less the chance after the one played.</small></section>
    <script id="replayData" type="application/json">${embedded(replayData)}</script>
    <script type="module">${asset('browser/player.js')}</script>`;
  return documentOf(title, asset('replay/replay.css'), body);
}
