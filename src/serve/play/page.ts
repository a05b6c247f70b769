// The page of `play`, empty. Its script fills the parts from each view.
import { documentOf } from '../../report/html/document.js';
import { html } from '../../report/html/markup.js';
import { NOTATION } from '../../report/review-findings.js';

/** Each with its pause after a cast or a move, in milliseconds. */
const SPEEDS = { slow: 1300, normal: 650, fast: 250, instant: 0, 'step by step': -1 };

export function playPage(): string {
  const speeds = Object.entries(SPEEDS).map(
    ([name, pause]) => html`<option value="${pause}"${name === 'normal' && ' selected'}>${name}</option>`,
  );
  const body = html`<noscript><p class="notice">Playing needs JavaScript.</p></noscript>
    <div id="table">
    <section id="board" class="card"></section>
    <div class="side">
    <section id="turn" class="card">
    <div class="cast"><h2 id="status" aria-live="polite"></h2><div id="dice"></div></div>
    <p id="trouble" class="notice" role="alert" hidden></p>
    <div class="offer"><button type="button" id="go" disabled>Cast</button><div id="moves" role="group" aria-label="Your moves" tabindex="-1"></div></div>
    <div class="tools"><button type="button" id="undo">Undo</button><button type="button" id="hint">Hint</button></div>
    </section>
    <section id="story" class="card"><ul id="seats" aria-label="The players"></ul><ol id="log" aria-label="The latest moves" tabindex="0"></ol></section>
    <section id="settings" class="card">
    <label>Speed <select id="speed">${speeds}</select></label>
    <label>Next cast <select id="falls"></select></label>
    <label><input type="checkbox" id="auto"> Cast for me</label>
    <button type="button" id="again" title="Begin this game again, with the same dice">Restart</button><button type="button" id="new">New game</button>
    </section>
    <section id="text" class="card"><p>Position <code id="position"></code></p>
    <div><pre id="analyze"></pre><button type="button" id="copy">Copy</button></div></section>
    </div></div>
    <section id="review"></section>
    <small id="help">Pick a move by its piece, its ring or its button. <span class="keys">Keys: Space casts, 1 to 9 or the arrows and Enter move, U undoes, H hints.</span> ${NOTATION}</small>
    <script type="module" src="table.js"></script>`;
  const styles = ['board/board.css', 'board/controls.css', new URL('./play.css', import.meta.url).href];
  return documentOf({ kind: 'play', title: 'Play', subtitle: html`<span id="heading"></span>`, styles }, body);
}
