// A table on a page, and the chart that goes with it.
import type { TopLevelSpec } from 'vega-lite';
import { counted } from '../../base/text.js';
import { capitalised } from '../format.js';
import { gridOf, type Reading, rowCount, rowsOf, type Table } from '../tables/table.js';
import { chartFile } from './charts/file.js';
import type { Axis } from './charts/frame.js';
import { extremesNote, intervalChart } from './charts/intervals.js';
import { svgOf } from './charts/vega.js';
import { html, type Markup } from './markup.js';

/** A table, and usually a chart of it. Its note then says how to read the chart. */
export interface Figure extends Table {
  readonly chart?: () => TopLevelSpec;
  /** Whether it takes the page's whole width. */
  readonly wide?: boolean;
  /** Whether its table shows without a click. */
  readonly open?: boolean;
}

/** The charts of one experiment. */
export interface Gallery {
  readonly number: number;
  /** What each file says of where it came from. */
  readonly source: string;
  /** How many may be drawn, and the files of those that were, by name. */
  readonly most: number;
  readonly files: Map<string, string>;
}

const MOST_ROWS = 100;
/** A longer table is printed only if the reader has opened it. */
const MOST_PRINTED = 20;
/** Longer names of rows may wrap. */
const LONGEST_WHOLE = 20;
const MOST_ABREAST = 3;

/** A dot for each reading. */
export function dotFigure(table: Table, readings: readonly Reading[], axis: Axis, remark = ''): Figure {
  return {
    ...table,
    note: `A dot is an estimate, and its whiskers are its ${table.level}.${remark}${extremesNote(readings.length)}`,
    chart: () => intervalChart(capitalised(table.columns[0].heading), readings, axis),
  };
}

export function sourceMarkup(table: Table, most: number): Markup {
  const rest = rowCount(table) > most && `The first ${most} of ${counted(rowCount(table), 'row')}. `;
  const link = table.file && html`In full, in the run's folder: <a href="${table.file}">${table.file}</a>`;
  return html`<p class="source">${rest}${link}</p>`;
}

export function tableMarkup(table: Table): Markup {
  const grid = gridOf(table, 'page', MOST_ROWS);
  const headings = grid.map(({ heading }) => capitalised(heading));
  // On a phone a row of many cells wraps, and each cell then shows its own heading.
  const many = headings.length > MOST_ABREAST;
  const cellMarkup = (cell: string, at: number): Markup =>
    at === 0
      ? html`<th scope="row">${cell}</th>`
      : html`<td${grid[at].kind === 'names' && html` class="name"`}${many && html` data-heading="${headings[at]}"`}>${cell}</td>`;
  const wraps = grid[0].cells.some((name) => name.length > LONGEST_WHOLE);
  return html`<div class="scroll" tabindex="0"><table class="${wraps && 'wraps'}${many && ' many'}">
    <thead><tr>${headings.map((heading, at) => html`<th scope="col"${grid[at].kind === 'names' && html` class="name"`}>${heading}</th>`)}</tr></thead>
    <tbody>${rowsOf(grid).map((row) => html`<tr>${row.map(cellMarkup)}</tr>\n`)}</tbody>
    </table></div>${sourceMarkup(table, MOST_ROWS)}`;
}

async function figureMarkup(figure: Figure, { number, source, most, files }: Gallery, lone: boolean): Promise<Markup> {
  const { name, title, note = '', chart, wide, open } = figure;
  const framed = (kind: string, words: string, body: Markup): Markup =>
    html`<figure id="${name}-${number}" class="card${wide && ' wide'}${kind}">
      <figcaption><h4>${title}</h4>${words && html`<p>${words}</p>`}</figcaption>
      ${body}
      </figure>`;
  // The note of a chart that is not drawn would speak of marks that nobody sees.
  if (chart === undefined || files.size >= most) return framed('', chart ? '' : note, tableMarkup(figure));
  const picture = await svgOf(chart());
  const [fileName, file] = [`${number}-${name}.svg`, chartFile(picture, title, note, source)];
  files.set(fileName, file);
  const body = html`<div class="chart" style="--width: ${picture.width}px" role="img" aria-label="${title}">${picture.svg}</div>
    <a class="save" download="${fileName}" href="data:image/svg+xml;base64,${Buffer.from(file).toString('base64')}">SVG</a>
    <details${rowCount(figure) <= MOST_PRINTED && html` class="short"`} style="--height: ${picture.height}px"${(open || lone) && ' open'}><summary>Table</summary>${tableMarkup(figure)}</details>`;
  return framed(lone ? ' lone' : '', note, body);
}

/** Figures go two abreast. One that is left without a neighbour has its table there instead. */
export async function figuresMarkup(figures: readonly Figure[], gallery: Gallery): Promise<Markup> {
  const drawn: Markup[] = [];
  let run = 0;
  for (const [index, figure] of figures.entries()) {
    run = figure.wide ? 0 : run + 1;
    const lone = run % 2 === 1 && (index === figures.length - 1 || figures[index + 1].wide === true);
    drawn.push(await figureMarkup(figure, gallery, lone));
  }
  return html`<div class="figures">${drawn}</div>`;
}
