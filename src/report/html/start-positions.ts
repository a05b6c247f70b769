// The boards from which an experiment's games start.
import { counted } from '../../base/text.js';
import { loadedGames } from '../../games/file/load.js';
import type { Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';
import type { Section } from '../../results/study.js';
import { seatLetter } from '../outcome.js';
import { boardSvg, legendMarkup } from './board/board.js';
import { html, type Markup } from './markup.js';

const MOST_BOARDS = 12;

/** A report must not run a user's game, or need its file, so only one that was just played is drawn. */
const canDraw = ({ file }: Setup): boolean =>
  file === undefined || loadedGames().some((game) => game.file?.fingerprint === file.fingerprint);

export function startPositionsMarkup(sections: readonly Section[]): Markup | false {
  const starts = new Map(
    sections.flatMap(({ variant: { position, setup } }) =>
      position === undefined || !canDraw(setup) ? [] : [[position, setup] as const],
    ),
  );
  if (starts.size === 0) return false;
  const boards = [...starts].slice(0, MOST_BOARDS).map(([position, setup]) => {
    const board = createBoard(setup);
    board.load(position);
    return html`<figure class="card"><figcaption><h4><code>${position}</code></h4>
      <p>${seatLetter(board.player)}, in seat ${board.player + 1}, is to move.</p></figcaption>
      ${boardSvg(setup, board)}${legendMarkup(setup)}</figure>`;
  });
  const rest = starts.size - boards.length;
  return html`<section><h3>Where the games start</h3><div class="starts">${boards}</div>
    ${rest > 0 && html`<p class="source">Not drawn: ${counted(rest, 'more position')}.</p>`}</section>`;
}
