// Each strategy's costliest choices in one game.
import { counted, grouped } from '../../../base/text.js';
import { sumOf } from '../../../stats/sample.js';
import { html, type Markup } from '../markup.js';
import type { CostlyChoice, ReplayData } from './data.js';

/** A choice with the index of its frame, and its number in the list and on the curve. */
export interface Marked extends CostlyChoice {
  readonly frame: number;
  readonly mark: number;
}

const points = (cost: number): string => (100 * cost).toFixed(1);

function choiceMarkup({ mark, number, player, cost, kind }: Marked): Markup {
  return html`<li><button type="button" data-choice="${number}"><span class="token seat-${player}">${mark}</span>
    <span><b>${points(cost)}</b> <span class="long">points at move ${grouped(number)} <small>${kind}</small></span></span></button></li>`;
}

/** The list, and the choices in it, which the curve marks. */
export function costliestOf({ frames, seats }: ReplayData): { list: Markup; marked: Marked[] } {
  const labels = [...new Set(seats.map(([, label]) => label))];
  const all = frames.flatMap(({ mistake }, frame) => (mistake === undefined ? [] : [{ ...mistake, frame }]));
  const most = [8, 4, 3, 2][labels.length - 1];
  const marked: Marked[] = [];
  const lists = labels.map((label) => {
    const letters = seats.filter((seat) => seat[1] === label).map(([letter]) => letter);
    const own = all.filter(({ player }) => seats[player][1] === label).sort((a, b) => b.cost - a.cost);
    const costliest = own.slice(0, most).map((choice, at) => ({ ...choice, mark: marked.length + at + 1 }));
    marked.push(...costliest);
    const total = `${points(sumOf(own, ({ cost }) => cost))} points in ${counted(own.length, 'mistake')}`;
    return html`<h3><bdi>${label}</bdi> <small>(${letters.join(', ')}): ${own.length > 0 ? total : 'the judge finds no mistake'}</small></h3>
      ${own.length > 0 && html`<ol>${costliest.map(choiceMarkup)}</ol>`}`;
  });
  return { list: html`<section id="costly" class="card"><h2>The costliest choices</h2>${lists}</section>`, marked };
}
