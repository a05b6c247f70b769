import type { TopLevelSpec } from 'vega-lite';
import { counted } from '../../base/text.js';
import { html, type Markup } from './markup.js';

export interface Table {
  readonly headings: readonly string[];
  /** The first cell names its row. */
  readonly rows: readonly (readonly string[])[];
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
export interface Drawn {
  readonly svg: Markup;
  readonly width: number;
  readonly height: number;
  /** Where it is saved, from the page's folder. */
  readonly path: string;
}

const MOST_ROWS = 100;
/** A longer table is printed only if the reader has opened it. */
const MOST_PRINTED = 20;
/** Longer names of rows may wrap. */
const LONGEST_WHOLE = 20;

function tableMarkup({ headings, rows, file }: Table): Markup {
  const lines = rows
    .slice(0, MOST_ROWS)
    .map(
      ([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
    );
  const wraps = rows.some(([name]) => name.length > LONGEST_WHOLE);
  const rest = rows.length > MOST_ROWS && `The first ${MOST_ROWS} of ${counted(rows.length, 'row')}. `;
  const source = file !== undefined && html`In full: <a href="${file}">${file}</a>`;
  return html`<div class="scroll" tabindex="0"><table${wraps && html` class="wraps"`}>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${lines}</tbody>
    </table></div>${(rest || source) && html`<p class="source">${rest}${source}</p>`}`;
}

function figureMarkup(id: string, figure: Figure, drawn: Drawn | undefined, lone: boolean): Markup {
  const { title, note, table, chart, wide, open } = figure;
  // The note of a chart that is not drawn would speak of marks that nobody sees.
  const explained = note !== '' && (drawn !== undefined || chart === undefined);
  const body =
    drawn === undefined
      ? tableMarkup(table)
      : html`<div class="chart" style="--width: ${drawn.width}px" role="img" aria-label="${title}">${drawn.svg}</div>
        <a class="save" href="${drawn.path}">SVG</a>
        <details${table.rows.length <= MOST_PRINTED && html` class="short"`} style="--height: ${drawn.height}px"${(open || lone) && ' open'}><summary>Table</summary>${tableMarkup(table)}</details>`;
  return html`<figure id="${id}" class="card${wide === true && ' wide'}${lone && drawn !== undefined && ' lone'}">
    <figcaption><h4>${title}</h4>${explained && html`<p>${note}</p>`}</figcaption>
    ${body}
    </figure>`;
}

/** Figures go two abreast. One that is left without a neighbour has its table there instead. */
export function figuresMarkup(experiment: number, figures: readonly Figure[], drawn: Map<Figure, Drawn>): Markup[] {
  let run = 0;
  return figures.map((figure, index) => {
    run = figure.wide ? 0 : run + 1;
    const lone = run % 2 === 1 && (index === figures.length - 1 || figures[index + 1].wide === true);
    return figureMarkup(`${figure.name}-${experiment}`, figure, drawn.get(figure), lone);
  });
}
