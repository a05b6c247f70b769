import type { TopLevelSpec } from 'vega-lite';
import { counted } from '../../base/text.js';
import { chartFile } from './charts/file.js';
import { type Picture, svgOf } from './charts/vega.js';
import { html, type Markup } from './markup.js';

export interface Table {
  readonly headings: readonly string[];
  /** The first cell names its row. */
  readonly rows: readonly (readonly string[])[];
  /** How many rows there are, if `rows` has only those that are shown. */
  readonly count?: number;
  /** The CSV file that has the figures in full. */
  readonly file?: string;
}

/** A table, and usually a chart of it. */
export interface Figure {
  /** In kebab case, and unique in its experiment: it names the chart's file. */
  readonly name: string;
  readonly title: string;
  /** How to read the chart. */
  readonly note: string;
  readonly table: Table;
  readonly chart?: () => TopLevelSpec;
  /** Whether it takes the page's whole width. */
  readonly wide?: boolean;
  /** Whether its table shows without a click. */
  readonly open?: boolean;
}

/** Figures under one heading. */
export interface Chapter {
  readonly title: string;
  readonly figures: readonly Figure[];
}

/** A figure's chart, drawn. */
export interface DrawnChart extends Picture {
  /** The chart as a file of its own, and that file's name. */
  readonly file: string;
  readonly fileName: string;
}

export const MOST_ROWS = 100;
/** A longer table is printed only if the reader has opened it. */
const MOST_PRINTED = 20;
/** Longer names of rows may wrap. */
const LONGEST_WHOLE = 20;
const MOST_ABREAST = 3;

/** Draws the first `most` charts. `source` says, in a chart's file, where it came from. */
export async function drawCharts(
  figures: readonly Figure[],
  most: number,
  prefix: string,
  source: string,
): Promise<Map<Figure, DrawnChart>> {
  const drawn = new Map<Figure, DrawnChart>();
  for (const figure of figures) {
    if (figure.chart === undefined || drawn.size >= most) continue;
    const picture = await svgOf(figure.chart());
    const file = chartFile(picture, figure.title, figure.note, source);
    drawn.set(figure, { ...picture, file, fileName: `${prefix}${figure.name}.svg` });
  }
  return drawn;
}

export function tableMarkup({ headings, rows, count = rows.length, file }: Table): Markup {
  // On a phone a row of many cells wraps, and each cell then shows its own heading.
  const many = headings.length > MOST_ABREAST;
  const cellMarkup = (cell: string, index: number): Markup =>
    html`<td${many && html` data-heading="${headings[index + 1]}"`}>${cell}</td>`;
  const lines = rows
    .slice(0, MOST_ROWS)
    .map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map(cellMarkup)}</tr>\n`);
  const wraps = rows.some(([name]) => name.length > LONGEST_WHOLE);
  const rest = count > MOST_ROWS && `The first ${MOST_ROWS} of ${counted(count, 'row')}. `;
  const source = file !== undefined && html`In full, in the run's folder: <a href="${file}">${file}</a>`;
  return html`<div class="scroll" tabindex="0"><table class="${wraps && 'wraps'}${many && ' many'}">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${lines}</tbody>
    </table></div>${(rest || source) && html`<p class="source">${rest}${source}</p>`}`;
}

function figureMarkup(id: string, figure: Figure, drawn: DrawnChart | undefined, lone: boolean): Markup {
  const { title, note, table, chart, wide, open } = figure;
  // The note of a chart that is not drawn would speak of marks that nobody sees.
  const explained = note !== '' && (drawn !== undefined || chart === undefined);
  const body =
    drawn === undefined
      ? tableMarkup(table)
      : html`<div class="chart" style="--width: ${drawn.width}px" role="img" aria-label="${title}">${drawn.svg}</div>
        <a class="save" download="${drawn.fileName}" href="data:image/svg+xml;base64,${Buffer.from(drawn.file).toString('base64')}">SVG</a>
        <details${table.rows.length <= MOST_PRINTED && html` class="short"`} style="--height: ${drawn.height}px"${(open || lone) && ' open'}><summary>Table</summary>${tableMarkup(table)}</details>`;
  return html`<figure id="${id}" class="card${wide === true && ' wide'}${lone && drawn !== undefined && ' lone'}">
    <figcaption><h4>${title}</h4>${explained && html`<p>${note}</p>`}</figcaption>
    ${body}
    </figure>`;
}

/** Figures go two abreast. One that is left without a neighbour has its table there instead. */
export function figuresMarkup(
  experiment: number,
  figures: readonly Figure[],
  drawn: Map<Figure, DrawnChart>,
): Markup[] {
  let run = 0;
  return figures.map((figure, index) => {
    run = figure.wide ? 0 : run + 1;
    const lone = run % 2 === 1 && (index === figures.length - 1 || figures[index + 1].wide === true);
    return figureMarkup(`${figure.name}-${experiment}`, figure, drawn.get(figure), lone);
  });
}
