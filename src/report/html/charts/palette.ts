// The charts' colours. The hues are Okabe and Ito's, from "Color Universal Design" (2008), with tints of them.
import { Markup } from '../markup.js';

/** Each on white paper, and on a dark page. */
const PAIRS = {
  ink: ['#1d2733', '#e6eaf0'],
  muted: ['#566272', '#a3aebd'],
  grid: ['#e4e8ee', '#303947'],
  blue: ['#0072b2', '#56b4e9'],
  paleBlue: ['#bfdcec', '#24506b'],
  vermilion: ['#d55e00', '#f0883e'],
} as const;

export const COLOUR = Object.fromEntries(Object.entries(PAIRS).map(([name, [light]]) => [name, light])) as Record<
  keyof typeof PAIRS,
  string
>;

/** For the parts of a whole. */
export const PARTS = [COLOUR.blue, '#e69f00', '#009e73', '#cc79a7', '#8a94a3'];

/** Charts are drawn for white paper; these rules recolour the ones inside a dark page. */
export function darkChartRules(): Markup {
  const rules = Object.values(PAIRS).flatMap(([light, dark]) =>
    ['fill', 'stroke'].map((paint) => `.chart [${paint}="${light}"] { ${paint}: ${dark}; }\n`),
  );
  return new Markup(`@media screen and (prefers-color-scheme: dark) {\n${rules.join('')}}\n`);
}
