// The commands that a report offers: to look closer at its games, and to play them again.
import { commandLine } from '../../base/shell.js';
import type { Study } from '../../results/study.js';
import { html, type Markup, unbroken } from './markup.js';

/** A page gets passed on, so it never names its own folder. */
export function commandMarkup(words: readonly (string | number)[]): Markup {
  return html`<pre class="card">${unbroken(commandLine(words))}</pre>`;
}

export function lookCloserMarkup({ plan }: Study): Markup {
  const several = plan.variants.length > 1 || plan.variants[0].matchups.length > 1;
  return html`<section id="look-closer"><h3>To look closer</h3>
    <p>Any game can be played again from the seed, and watched move by move${several && '; 2:1 is the first game of matchup 2, as matchups.csv numbers them'}. DIR is the run's folder.</p>
    ${commandMarkup(['replay', 'DIR', several ? '2:1' : 1, '--html'])}
    <p>A review judges each strategy's choices, and says which kinds of mistake cost it most.</p>
    ${commandMarkup(['review', 'DIR'])}</section>`;
}

export function repeatMarkup({ repeat: commands }: Pick<Study, 'repeat'>): Markup {
  const repeat = commands.flat();
  const words = repeat.filter(
    (word, at) => !/^--(position|seed)(=|$)/.test(word.startsWith('--') ? word : repeat[at - 1]),
  );
  const namesFile =
    repeat[0] === 'run' || words.some((word) => /[\\/]\D|\.[a-z]\w*([:,]|$)|exec\d?:|\bnet(=|$)/i.test(word));
  const where = namesFile
    ? "Give this in the folder where the run was started, not in the run's own: its paths lead from there."
    : 'This works from any folder.';
  const lines = commands.map((command, at) => html`${at > 0 && '\n'}${unbroken(commandLine(command))}`);
  return html`<section id="to-repeat"><h3>To repeat the run</h3><p>${where}</p><pre id="repeat" class="card">${lines}</pre></section>`;
}
