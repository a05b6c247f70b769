// Each player's chance to win through the game, with the costliest choices marked.
import { grouped } from '../../../base/text.js';
import { roundUp } from '../charts/round.js';
import { html, type Markup } from '../markup.js';
import type { Marked } from './costly.js';
import type { ReplayData } from './data.js';

/** A mark's width, as a share of the narrowest curve. */
const MARK_WIDTH = 0.1;

/** Marks stand in rows above the curve, each in the lowest where it covers no other. */
function inRows(marked: readonly Marked[], last: number): (Marked & { row: number })[] {
  const ends: number[] = [];
  return marked
    .toSorted((a, b) => a.frame - b.frame)
    .map((choice) => {
      const free = ends.findIndex((end) => choice.frame - end >= MARK_WIDTH * last);
      const row = free < 0 ? ends.length : free;
      ends[row] = choice.frame;
      return { ...choice, row };
    });
}

/** The lines stretch with the page. Text and marks are laid over them, so that they keep their size. */
export function curveMarkup({ frames, seats }: ReplayData, marked: readonly Marked[]): Markup {
  const last = Math.max(1, frames.length - 1);
  const down = (chance: number): string => (100 * (1 - chance)).toFixed(1);
  const across = (index: number): string => ((100 * index) / last).toFixed(2);
  const lines = seats.map((_, seat) => {
    const points = frames.map(({ chances }, index) => `${index},${down(chances[seat])}`).join(' ');
    return html`<polyline class="seat-${seat}" points="${points}"/>\n`;
  });
  const placed = inRows(marked, last);
  const stems = placed.map(
    ({ frame, player, row }) =>
      html`<span class="stem seat-${player}" style="left: ${across(frame)}%; bottom: ${down(1 - frames[frame].chances[player])}%; --row: ${row}"></span>`,
  );
  const marks = placed.map(
    ({ frame, player, number, mark, row }) =>
      html`<button type="button" class="token seat-${player}" data-choice="${number}" aria-label="Costly choice ${mark}, move ${number}" style="left: ${across(frame)}%; --row: ${row}">${mark}</button>`,
  );
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  const step = roundUp(last / 5);
  const ticks = [...frames.keys()].filter((index) => index % step === 0);
  return html`<div id="curve" style="--rows: ${Math.max(0, ...placed.map(({ row }) => row + 1))}">
    ${quarters.map((chance) => html`<span class="level" style="top: ${down(chance)}%"><small>${100 * chance}%</small></span>`)}
    ${ticks.map((index) => html`<small class="tick" style="left: ${across(index)}%">${grouped(frames[index].number)}</small>`)}
    <svg viewBox="0 0 ${last} 100" preserveAspectRatio="none" role="img" aria-label="Each player's chance to win, move by move">${lines}</svg>
    <span id="cursor"></span>${stems}${marks}</div>
    <small class="axis">Move</small>`;
}
