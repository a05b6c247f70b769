// The overview of a large study. Its bars are drawn by the stylesheet, so that text keeps its size on a phone.
import type { Answer } from '../answer.js';
import { capitalised, withMargin } from '../format.js';
import { MEASURES } from '../measures.js';
import { MOST_OVERVIEW_ROWS, type Overview } from '../overview.js';
import { type Column, estimatesOf, readingsOf, type Table } from '../tables/table.js';
import type { Axis } from './charts/frame.js';
import { dotFigure, type Figure, figuresMarkup, type Gallery, sourceMarkup } from './figure.js';
import { EDGE_AXIS } from './figures/fairness.js';
import { html, type Markup, unbroken } from './markup.js';
import { findingsMarkup, openingMarkup } from './summary.js';

/** One scale, which includes zero, serves all the changes in a column. */
function cellsMarkup(column: Column, baselines: Table['baselines']): Markup[] {
  const scaled = estimatesOf({ ...column, cells: column.cells.filter((_, row) => !baselines?.has(row)) });
  const low = scaled.reduce((least, cell) => Math.min(least, cell.low), 0);
  const high = scaled.reduce((most, cell) => Math.max(most, cell.high), 0);
  const across = (value: number): number => (100 * (value - low)) / (high - low || 1);
  const stretch = (from: number, to: number): string =>
    `left: ${across(Math.min(from, to)).toFixed(1)}%; right: ${(100 - across(Math.max(from, to))).toFixed(1)}%`;
  return column.cells.slice(0, MOST_OVERVIEW_ROWS).map((cell, row) => {
    if (typeof cell !== 'object') return html`<td></td>`;
    const [value, margin] = withMargin(cell);
    const figure = html`<span class="figure"><b>${value}</b> <small>${margin}</small></span>`;
    if (baselines?.has(row)) return html`<td>${figure}</td>`;
    const kind = cell.clear === false ? 'unclear' : cell.value < 0 ? 'less' : 'more';
    return html`<td class="${kind}" data-heading="${capitalised(column.heading)}">${cell.owner && html`<small>${cell.owner}</small>`}<div>${figure}<span class="scale" aria-hidden="true">
      <i class="zero" style="${stretch(0, 0)}"></i><i class="bar" style="${stretch(0, cell.value)}"></i><i class="whiskers" style="${stretch(cell.low, cell.high)}"></i>
      </span></div></td>`;
  });
}

function barsMarkup(table: Table): Markup {
  const { title, note, baselines } = table;
  const [names, about] = table.columns.filter(({ kind }) => kind === 'names');
  const columns = table.columns.filter((column) => estimatesOf(column).length > 0);
  const cells = columns.map((column) => cellsMarkup(column, baselines));
  const rows = cells[0].map(
    (_, row) => html`<tr${baselines?.has(row) && html` class="baseline"`}>
      <th scope="row">${`${names.cells[row]}`} <small>${`${about.cells[row]}`}</small></th>${cells.map((column) => column[row])}</tr>\n`,
  );
  const marks = `A bar runs from zero to the figure, on one scale for each column, and its whiskers are the interval.${baselines ? ' Clear changes are bold and coloured.' : ''}`;
  return html`<figure class="card overview" style="--columns: ${Math.min(3, columns.length)}">
    <figcaption><h4>${title}</h4><p>${note} ${marks}</p></figcaption>
    <table><thead><tr><th scope="col">${capitalised(names.heading)}</th>
    ${columns.map(({ heading, meaning }) => html`<th scope="col"><b>${capitalised(heading)}</b> <small>${meaning}</small></th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>${sourceMarkup(table, MOST_OVERVIEW_ROWS)}</figure>`;
}

function valuesFigure({ measure, table, fairShare }: NonNullable<Answer['values']>): Figure {
  const { title, unit } = MEASURES[measure];
  const reference = fairShare === undefined ? undefined : { value: fairShare, label: 'fair share' };
  const axis: Axis =
    unit === 'points' ? EDGE_AXIS : { title: capitalised(title), unit: unit === 'percent' ? unit : 'plain', reference };
  const readings = readingsOf(table, 'value').map((it, row) => ({ ...it, group: `${table.columns[1].cells[row]}` }));
  return dotFigure(table, readings, axis, table.note ? ` ${table.note}` : '');
}

/** Every change is named in the findings, which are too many to open with. */
export async function overviewMarkup(overview: Overview, gallery: Gallery): Promise<Markup> {
  const { answer, warnings, findings, tables, caveats } = overview;
  const [first, ...others] = tables.map(barsMarkup);
  const chart = answer?.values ? await figuresMarkup([valuesFigure(answer.values)], gallery) : first;
  const sentences = findings.map(({ topic, text }) => html`<b>${topic}.</b> ${unbroken(text)}`);
  const rest = html`${answer?.values && first}${others}${caveats.map((text) => html`<p class="source">${text}</p>`)}
    ${findings.length > 0 && html`<details class="card short"><summary>Every finding, in words</summary>${findingsMarkup(sentences)}</details>`}`;
  return html`<section id="overview">${openingMarkup(warnings, answer ? [answer.text] : [], chart, rest)}</section>`;
}
