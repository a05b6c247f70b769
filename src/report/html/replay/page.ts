// The page that steps through one game.
import { dirname, sep } from 'node:path';
import { InputError } from '../../../base/errors.js';
import { commandLine } from '../../../base/shell.js';
import { counted, grouped, printable } from '../../../base/text.js';
import { Judge, type JudgeOptions } from '../../../play/judge/judge.js';
import type { Matchup } from '../../../play/matchup.js';
import type { Transcript } from '../../../play/transcript.js';
import { setupTitle } from '../../findings.js';
import { outcomeSentence, seatLetter } from '../../outcome.js';
import { analyzeFlags, judgeName, NOTATION } from '../../review-findings.js';
import { boardSvg, layoutOf, legendMarkup } from '../board/board.js';
import { asset, documentOf } from '../document.js';
import { html, Markup } from '../markup.js';
import { costliestOf } from './costly.js';
import { curveMarkup } from './curve.js';
import type { ReplayData } from './data.js';
import { framesOf } from './frames.js';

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

function outcomeOf(matchup: Matchup, transcript: Transcript): string {
  const { fault, moves } = transcript;
  if (fault === undefined) return outcomeSentence(matchup.setup, transcript);
  const cause = withoutFolders(fault.cause, matchup);
  return `A fault cut the game short after ${counted(moves.length, 'move')}: ${fault.strategy} ${cause}`;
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

/** The page is one file, so its script's one import is replaced by what it imports. */
function script(): Markup {
  const drawing = asset('board/drawing.js').source;
  return new Markup(asset('browser/player.js').source.replace(/^import .*$/m, () => drawing));
}

/** A game that has no evaluation is shown without a judge, unless the user named a net. */
export function judgeIfAny({ setup }: Matchup, options: JudgeOptions): Judge | undefined {
  try {
    return new Judge(setup, options);
  } catch (error) {
    if (error instanceof InputError && options.net === undefined) return undefined;
    throw error;
  }
}

function aboutJudge(judge: Judge | undefined, playedOn: boolean): string {
  if (judge === undefined)
    return 'This game has no evaluation, so its chances and its mistakes are not shown. ludolab train makes one, and --net FILE gives it to replay.';
  return (
    `The curve is the evaluation's estimate after each cast. The judge is ${judgeName(judge.options)}: a mistake costs the chance to win after its play of the dice, ` +
    'less that after the one made. Both expect good play of everyone, and the judge cannot see its own mistakes.' +
    (playedOn ? ' Once the game is won, the curve stays with its winner, and choices are not judged.' : '')
  );
}

/** The page opens at `move`, and on the choice that it was part of if that was a mistake. */
export function replayPage(matchup: Matchup, transcript: Transcript, options: JudgeOptions, move?: number): string {
  const { setup } = matchup;
  const judge = judgeIfAny(matchup, options);
  const replayData: ReplayData = {
    seats: transcript.seating.map((label, seat) => [seatLetter(seat), printable(label)]),
    ...layoutOf(setup),
    frames: framesOf(setup, transcript, judge),
    analyzeFlags: commandLine(analyzeFlags(setup, options)).slice('ludolab'.length),
    opensAt: move === undefined ? 'move-0' : `choice-${move}`,
  };
  const { list, marked } = costliestOf(replayData);
  const title = `Game ${transcript.matchup}:${transcript.number}`;
  const seats = replayData.seats.map(
    ([letter, label], seat) =>
      html`<li class="seat-${seat}"><span class="token">${letter}</span><bdi>${label}</bdi>
        ${judge && html`<svg viewBox="0 0 34 4" aria-hidden="true"><polyline points="0,2 34,2"/></svg><b class="chance"></b>`}</li>`,
  );
  const buttons = BUTTONS.map(
    ([id, label, path]) =>
      html`<button type="button" id="${id}" aria-label="${label}" title="${label}"><svg viewBox="0 0 16 16"><path d="${path}"/></svg></button>`,
  );
  const body = html`<p id="outcome"${transcript.fault !== undefined && html` class="notice"`}>${outcomeOf(matchup, transcript)}</p>
    ${gapNotice(replayData)}
    <noscript><p class="notice">Stepping through the game needs JavaScript.</p></noscript>
    <div class="stage">
    <section id="board" class="card">${boardSvg(setup, replayData.frames[0].position)}${legendMarkup(setup)}</section>
    <section id="now" class="card" aria-live="polite"><div class="cast"><h2 id="count"></h2><div id="dice"></div></div>
    <p id="move"></p><p id="cost"></p>
    <div id="plays" hidden><p id="played" class="key played"></p><p id="better" class="key better"></p></div>
    <button type="button" id="toggle" hidden></button><code id="position"></code><pre id="analyze" hidden></pre></section>
    <section id="chances" class="card"><h2>${judge ? 'Chance to win' : 'The players'}</h2><ul class="seats">${seats}</ul>${judge && curveMarkup(replayData, marked)}</section>
    ${judge && list}
    <section id="controls" class="card">
    <input id="slider" type="range" min="0" max="${replayData.frames.length - 1}" value="0" aria-label="Move">
    <div class="buttons">${buttons.slice(0, 2)}<button type="button" id="play">Play</button>${buttons.slice(2)}</div>
    <small class="keys">Keys: ← and → step, Page Up and Page Down step by ten, Home and End go to the ends.</small>
    </section></div>
    <small class="aside">${NOTATION} Where players count the squares differently, the board has the mover's numbers. A burst marks a capture, in the colour of what is taken.</small>
    <small class="aside">${aboutJudge(judge, transcript.places !== undefined)}</small>
    <script id="replayData" type="application/json">${embedded(replayData)}</script>
    <script type="module">${script()}</script>`;
  const subtitle = `${setupTitle(matchup)} · seed ${matchup.seed}`;
  return documentOf(
    { kind: 'replay', title, subtitle, styles: ['board/board.css', 'board/controls.css', 'replay/replay.css'] },
    body,
  );
}
