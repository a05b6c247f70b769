// Builds HTML and SVG so that text stays text unless it was itself built here.
import { printable } from '../../base/text.js';

/** Markup that is safe as it stands. */
export class Markup {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` give nothing, so that a part can hang on a condition. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return printable(String(content)).replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}

/** A template whose values are escaped. Attributes must be in double quotes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n +/g, '\n') + sourceOf(values[index])).join(''));
}

/** Text whose flags and exponents do not break at their hyphens, where half of one would read as something else. */
export function unbroken(text: string): Content {
  return text
    .split(/(\d[\d.]*e-\d+|--[a-z-]{1,20})/)
    .map((part, index) => (index % 2 === 0 ? part : html`<span class="whole">${part}</span>`));
}
