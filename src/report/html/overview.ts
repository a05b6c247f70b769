// The overview of a large study. Its bars are drawn by the stylesheet, so that text keeps its size on a phone.
import { capitalised } from '../format.js';
import type { Cell, Column, Overview, OverviewTable, Row } from '../overview/table.js';
import { html, type Markup, unbroken } from './markup.js';
import { findingsMarkup, warningsMarkup } from './summary.js';

/** Where a value lies across a column, in per cent. One scale serves all its rows, and includes zero. */
function scaleOf(column: Column, rows: readonly Row[]): (value: number) => number {
  const cells = rows.flatMap(({ cells }) => cells.get(column) ?? []);
  const low = Math.min(0, ...cells.map((cell) => cell.low));
  const high = Math.max(0, ...cells.map((cell) => cell.high));
  return (value) => (100 * (value - low)) / (high - low || 1);
}

function figureOf({ text, margin }: Cell): Markup {
  return html`<span class="figure"><b>${text}</b> <small>${margin}</small></span>`;
}

function cellMarkup(cell: Cell | undefined, heading: string, scale: (value: number) => number): Markup {
  if (cell === undefined) return html`<td></td>`;
  const stretch = (from: number, to: number): string =>
    `left: ${scale(Math.min(from, to)).toFixed(1)}%; right: ${(100 - scale(Math.max(from, to))).toFixed(1)}%`;
  const kind = cell.clear === false ? 'unclear' : cell.value < 0 ? 'less' : 'more';
  return html`<td class="${kind}" data-heading="${heading}">${cell.owner && html`<small>${cell.owner}</small>`}<div>${figureOf(cell)}<span class="scale" aria-hidden="true">
    <i class="zero" style="${stretch(0, 0)}"></i><i class="bar" style="${stretch(0, cell.value)}"></i><i class="whiskers" style="${stretch(cell.low, cell.high)}"></i>
    </span></div></td>`;
}

function tableMarkup({ title, note, heading, columns, groups }: OverviewTable): Markup {
  const all = groups.flatMap(({ rows }) => rows);
  const scales = columns.map((column) => scaleOf(column, all));
  const bodies = groups.map(({ baseline, rows }) => {
    const values = columns.map((column) => baseline?.cells.get(column));
    return html`<tbody>
      ${baseline && html`<tr class="baseline"><th scope="rowgroup">${baseline.name}</th>${values.map((cell) => html`<td>${cell && figureOf(cell)}</td>`)}</tr>`}
      ${rows.map(
        ({ name, about, cells }) =>
          html`<tr><th scope="row">${name} <small>${about}</small></th>${columns.map((column, index) => cellMarkup(cells.get(column), column.title, scales[index]))}</tr>\n`,
      )}</tbody>`;
  });
  const marks = `A bar runs from zero to the figure, on one scale for each column, and its whiskers are the interval.${groups[0].baseline ? ' Clear changes are bold and coloured.' : ''}`;
  return html`<figure class="card overview" style="--columns: ${Math.min(3, columns.length)}">
    <figcaption><h4>${title}</h4><p>${note} ${marks}</p></figcaption>
    <table><thead><tr><th scope="col">${capitalised(heading)}</th>
    ${columns.map((column) => html`<th scope="col"><b>${column.title}</b> <small>${column.meaning}</small></th>`)}</tr></thead>
    ${bodies}</table></figure>`;
}

export function overviewMarkup({ warnings, findings, tables, caveats }: Overview): Markup {
  return html`<section id="overview">${warningsMarkup(warnings)}${findingsMarkup(findings.map(({ topic, text }) => html`<b>${topic}.</b> ${unbroken(text)}`))}
    ${tables.map(tableMarkup)}${caveats.map((text) => html`<p class="source">${text}</p>`)}</section>`;
}
