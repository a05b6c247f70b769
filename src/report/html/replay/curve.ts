// Each player's chance to win through the game, with the costliest choices marked.
import { grouped } from '../../../base/text.js';
import { roundUp } from '../charts/round.js';
import { html, type Markup } from '../markup.js';
import type { Frame, Mistake, ReplayData } from './data.js';

const MOST_MARKED = 5;

interface Marked {
  readonly index: number;
  readonly frame: Frame;
  readonly mistake: Mistake;
}

function costliest(frames: readonly Frame[]): Marked[] {
  return frames
    .flatMap((frame, index) => (frame.mistake === undefined ? [] : [{ index, frame, mistake: frame.mistake }]))
    .sort((a, b) => b.mistake.cost - a.mistake.cost)
    .slice(0, MOST_MARKED);
}

/** The lines stretch with the page. Text and marks are laid over them, so that they keep their size. */
export function curveMarkup({ frames, seats }: ReplayData): Markup {
  const last = Math.max(1, frames.length - 1);
  const down = (chance: number): string => (100 * (1 - chance)).toFixed(1);
  const across = (index: number): string => ((100 * index) / last).toFixed(2);
  const lines = seats.map((_, seat) => {
    const points = frames.map(({ chances }, index) => `${index},${down(chances[seat])}`).join(' ');
    return html`<polyline class="seat-${seat}" points="${points}"/>\n`;
  });
  const marks = costliest(frames).map(
    ({ index, frame: { player, chances, number } }, rank) =>
      html`<button type="button" class="token seat-${player}" data-frame="${index}" aria-label="Costly choice ${rank + 1}, move ${number}" style="left: ${across(index)}%; top: ${down(chances[player])}%">${rank + 1}</button>`,
  );
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  const step = roundUp(last / 5);
  const ticks = [...frames.keys()].filter((index) => index % step === 0);
  return html`<div id="curve">
    ${quarters.map((chance) => html`<span class="level" style="top: ${down(chance)}%"><small>${100 * chance}%</small></span>`)}
    ${ticks.map((index) => html`<small class="tick" style="left: ${across(index)}%">${grouped(frames[index].number)}</small>`)}
    <svg viewBox="0 0 ${last} 100" preserveAspectRatio="none" role="img" aria-label="Each player's chance to win, move by move">${lines}</svg>
    <span id="cursor"></span>${marks.reverse()}</div>
    <small class="axis">Move</small>`;
}

export function costlyMarkup({ frames, seats }: ReplayData): Markup {
  const items = costliest(frames).map(
    ({ index, frame: { player, number }, mistake: { cost, played, best } }, rank) =>
      html`<li><button type="button" data-frame="${index}"><span class="token seat-${player}">${rank + 1}</span>
        <span>Move ${grouped(number)}: ${seats[player][0]} lost <b>${(100 * cost).toFixed(1)} points</b>
        <small>played ${played}; best ${best}</small></span></button></li>`,
  );
  return items.length > 0
    ? html`<ol id="costly">${items}</ol>`
    : html`<p id="costly">The evaluation finds no choice that cost anything.</p>`;
}
