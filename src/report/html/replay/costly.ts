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

export interface StrategyMistakes {
  readonly label: string;
  readonly seats: readonly number[];
  readonly count: number;
  readonly cost: number;
  readonly costliest: readonly Marked[];
}

export function mistakesByStrategy({ frames, seats }: ReplayData): StrategyMistakes[] {
  const labels = [...new Set(seats.map(([, label]) => label))];
  const all = frames.flatMap(({ mistake }, frame) => (mistake === undefined ? [] : [{ ...mistake, frame }]));
  const most = [8, 4, 3, 2][labels.length - 1];
  let mark = 0;
  return labels.map((label) => {
    const held = [...seats.keys()].filter((seat) => seats[seat][1] === label);
    const own = all.filter(({ player }) => held.includes(player)).sort((a, b) => b.cost - a.cost);
    const costliest = own.slice(0, most).map((choice) => ({ ...choice, mark: ++mark }));
    return { label, seats: held, count: own.length, cost: sumOf(own, ({ cost }) => cost), costliest };
  });
}

const points = (cost: number): string => (100 * cost).toFixed(1);

export function costlyMarkup(strategies: readonly StrategyMistakes[], { seats }: ReplayData): Markup {
  const lists = strategies.map(({ label, seats: held, count, cost, costliest }) => {
    const items = costliest.map(
      ({ mark, number, player, cost, kind }) =>
        html`<li><button type="button" data-choice="${number}"><span class="token seat-${player}">${mark}</span>
          <span><b>${points(cost)}</b> <span class="long">points at move ${grouped(number)} <small>${kind}</small></span></span></button></li>`,
    );
    const total = count === 0 ? 'the judge finds no mistake' : `${points(cost)} points in ${counted(count, 'mistake')}`;
    return html`<h3><bdi>${label}</bdi> <small>(${held.map((seat) => seats[seat][0]).join(', ')}): ${total}</small></h3>
      ${count > 0 && html`<ol>${items}</ol>`}`;
  });
  return html`<section id="costly" class="card"><h2>The costliest choices</h2>${lists}</section>`;
}
