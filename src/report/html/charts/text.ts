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

const emsOf = (character: string): number =>
  character.length > 1 ? 1.3 : (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.3);

export function widthOf(text: string, size = FONT_SIZE): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

export function widest(texts: readonly string[]): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, widthOf(text)), 0));
}

/** As many of the first characters as fit. */
function leading(characters: readonly string[], room: number, size = FONT_SIZE): string[] {
  let used = 0;
  const end = characters.findIndex((character) => {
    used += widthOf(character, size);
    return used > room;
  });
  return end < 0 ? [...characters] : characters.slice(0, end);
}

const head = (characters: readonly string[], room: number): string => leading(characters, room).join('');
const tail = (characters: readonly string[], room: number): string =>
  leading(characters.toReversed(), room).reverse().join('');

/** Cuts the middle out, unless the character at `keep` would go with it: then the stretch around that character stays. */
function cut(text: string, room: number, keep: number): string {
  if (widthOf(text) <= room) return text;
  const characters = [...text];
  const half = (room - widthOf('…')) / 2;
  const [start, end] = [head(characters, half), tail(characters, half)];
  if (keep + 2 < [...start].length || keep >= characters.length - [...end].length + 2) return `${start}…${end}`;
  const third = (room - widthOf('……')) / 3;
  const [before, after] = [characters.slice(0, keep), characters.slice(keep)];
  const lead =
    widthOf(before.join('')) <= 2 * third ? before.join('') : `${head(before, third)}…${tail(before, third)}`;
  const rest = head(after, room - widthOf(`${lead}…`));
  return `${lead}${rest}${rest === after.join('') ? '' : '…'}`;
}

/** The character at which a label differs from the one most like it. A number in front, such as `3. `, does not count. */
function firstDifference(label: string, all: readonly string[]): number {
  const bare = (text: string): string[] => [...text.replace(/^\d+\. /, '')];
  const own = bare(label);
  const shared = all.map(bare).map((other) => own.findIndex((character, index) => character !== other[index]));
  const most = Math.max(0, ...shared);
  return most === 0 ? 0 : most + [...label].length - own.length;
}

/** Users' labels, made printable and cut to fit. Where two would still look alike, all are numbered. */
export function fitted(labels: readonly string[], room: number): string[] {
  const plain = labels.map(printable);
  const short = plain.map((label) =>
    widthOf(label) <= room ? label : cut(label, room, firstDifference(label, plain)),
  );
  if (new Set(short).size === new Set(plain).size) return short;
  return plain.map((label, index) => cut(`${index + 1}. ${label}`, room, 0));
}

/** Breaks at a space, or else after a sign, or else inside a word. */
export function wrapped(text: string, room: number, size: number): string[] {
  const lines: string[] = [];
  for (let rest = printable(text); rest !== ''; rest = rest.slice(lines[lines.length - 1].length).trimStart()) {
    const line = leading([...rest], room, size).join('') || [...rest][0];
    const whole = line === rest || rest[line.length] === ' ';
    lines.push(whole ? line : ((/^.+(?= )/.exec(line) ?? /^.+[-:,=_>]/.exec(line))?.[0] ?? line));
  }
  return lines;
}
