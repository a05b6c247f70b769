import { html } from '../markup.js';
import { COLOUR } from './palette.js';
import { FONT, wrapped } from './text.js';
import type { Picture } from './vega.js';

const MARGIN = 16;

/** A chart that stands alone: on white, under its title, and over a line that says where it came from. */
export function chartFile({ svg, width, height }: Picture, title: string, note: string, source: string): string {
  let y = MARGIN;
  const paragraph = (text: string, size: number, colour: string, weight = 'normal') =>
    wrapped(text, width, (weight === 'bold' ? 1.2 : 1.08) * size).map((line) => {
      y += size + 4;
      return html`<text x="${MARGIN}" y="${y - 4}" font-size="${size}" font-weight="${weight}" fill="${colour}">${line}</text>\n`;
    });
  const head = [paragraph(title, 16, COLOUR.ink, 'bold'), paragraph(note, 12, COLOUR.muted)];
  const chart = html`<g transform="translate(${MARGIN},${y + 8})">${svg}</g>`;
  y += height + 14;
  const foot = paragraph(source, 11, COLOUR.muted);
  const [across, down] = [width + 2 * MARGIN, y + MARGIN];
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="${FONT}" role="img" class="ludolab-chart">
    <title>${title}</title>
    <rect width="${across}" height="${down}" fill="white"/>
    ${head}${chart}
    ${foot}</svg>
  `.source;
}
