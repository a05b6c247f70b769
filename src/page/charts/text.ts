// Fits text without a font at hand, by estimates that err on the wide side.
import { printable } from '../../base/text.js';

export const FONT = 'Helvetica, Arial, Liberation Sans, sans-serif';
export const FONT_SIZE = 13;

/** In ems; the first pattern that matches counts. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[ijl.,:;'|! ftI/\\[\]]/, 0.29],
  [/[r()\-"*`{}·]/, 0.37],
  [/[mwMW@%]/, 0.95],
  [/[A-Z&]/, 0.73],
  [/[ -~]/, 0.58],
  [/\p{Mn}/u, 0],
  [/[\u00a0-\u10ff]/, 0.75],
  [/[\u1100-\u25ff\u2e80-\uffff]/, 1.05],
];

const emsOf = (sign: string): number =>
  sign.length > 1 ? 1.3 : (WIDTHS.find(([kind]) => kind.test(sign))?.[1] ?? 1.3);

export function widthOf(text: string, size = FONT_SIZE): number {
  let ems = 0;
  for (const sign of text) ems += emsOf(sign);
  return ems * size;
}

export function widest(texts: readonly string[]): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, widthOf(text)), 0));
}

/** As many of the first signs as fit. */
function leading(signs: readonly string[], room: number, size = FONT_SIZE): string[] {
  let used = 0;
  const end = signs.findIndex((sign) => {
    used += widthOf(sign, size);
    return used > room;
  });
  return end < 0 ? [...signs] : signs.slice(0, end);
}

/** Cuts the middle out, since names tend to differ at an end. */
export function cut(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const half = (room - widthOf('…')) / 2;
  return `${leading([...text], half).join('')}…${leading([...text].reverse(), half)
    .reverse()
    .join('')}`;
}

/** Users' labels, made printable and cut to fit. Where two would then look alike, all are numbered. */
export function fitted(labels: readonly string[], room: number): string[] {
  const plain = labels.map(printable);
  const short = plain.map((label) => cut(label, room));
  if (new Set(short).size === new Set(plain).size) return short;
  return plain.map((label, index) => cut(`${index + 1}. ${label}`, room));
}

/** Breaks at spaces, and inside a word that is longer than a line. */
export function wrapped(text: string, room: number, size: number): string[] {
  const lines: string[] = [];
  let rest = [...printable(text)];
  while (rest.length > 0) {
    const line = leading(rest, room, size);
    const space = line.length < rest.length ? line.lastIndexOf(' ') : -1;
    lines.push((space > 0 ? line.slice(0, space) : line).join(''));
    rest = rest.slice(space > 0 ? space + 1 : line.length);
  }
  return lines;
}
