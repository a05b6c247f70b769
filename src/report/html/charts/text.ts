// Fits text without a font at hand, by estimates that err on the wide side.
import { printable } from '../../../base/text.js';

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

const head = (signs: readonly string[], room: number): string => leading(signs, room).join('');
const tail = (signs: readonly string[], room: number): string => leading(signs.toReversed(), room).reverse().join('');

/** Cuts the middle out, unless the sign at `keep` would go with it: then the stretch around that sign stays. */
function cut(text: string, room: number, keep: number): string {
  if (widthOf(text) <= room) return text;
  const signs = [...text];
  const half = (room - widthOf('…')) / 2;
  const [start, end] = [head(signs, half), tail(signs, half)];
  if (keep + 2 < [...start].length || keep >= signs.length - [...end].length + 2) return `${start}…${end}`;
  const third = (room - widthOf('……')) / 3;
  const [before, after] = [signs.slice(0, keep), signs.slice(keep)];
  const lead =
    widthOf(before.join('')) <= 2 * third ? before.join('') : `${head(before, third)}…${tail(before, third)}`;
  const rest = head(after, room - widthOf(`${lead}…`));
  return `${lead}${rest}${rest === after.join('') ? '' : '…'}`;
}

/** The sign at which a label parts from the one most like it. A number in front, such as `3. `, does not count. */
function partingOf(label: string, all: readonly string[]): number {
  const bare = (text: string): string[] => [...text.replace(/^\d+\. /, '')];
  const own = bare(label);
  const shared = all.map(bare).map((other) => own.findIndex((sign, index) => sign !== other[index]));
  const most = Math.max(0, ...shared);
  return most === 0 ? 0 : most + [...label].length - own.length;
}

/** Users' labels, made printable and cut to fit. Where two would still look alike, all are numbered. */
export function fitted(labels: readonly string[], room: number): string[] {
  const plain = labels.map(printable);
  const short = plain.map((label) => (widthOf(label) <= room ? label : cut(label, room, partingOf(label, plain))));
  if (new Set(short).size === new Set(plain).size) return short;
  return plain.map((label, index) => cut(`${index + 1}. ${label}`, room, 0));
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
