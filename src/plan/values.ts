// Readers of single values. Each takes what a flag, a file or a program gave, and names the option if it is bad.
import { about, blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { grouped, quoted } from '../base/text.js';

/** Options before they are checked. */
export type RawOptions = Readonly<Record<string, unknown>>;

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function refuse(option: string, value: unknown, wanted: string): never {
  blame(option, new InputError(`${flagOf(option)} must be ${wanted}, not ${quoted(value)}.`));
}

function trimmed(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

const POWERS: Record<string, number> = { '': 0, k: 3, m: 6, b: 9 };

/** A whole number, also as `1e6`, `1M`, `250k`, `1_000_000` or `1,000,000`. */
export function readCount(option: string, value: unknown, least: number, most: number): number {
  const text = trimmed(value).toLowerCase();
  const plain = /^\d{1,3}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text.replace(/(?<=\d)_(?=\d)/g, '');
  const [, digits, exponent = '0', suffix] = /^(\d+(?:\.\d+)?)(?:e\+?(\d+))? ?([kmb]?)$/.exec(plain) ?? [];
  const count = Number(`${digits}e${Number(exponent) + POWERS[suffix]}`);
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  return refuse(option, value, `a whole number from ${grouped(least)} to ${grouped(most)}`);
}

/** A rate strictly between two bounds, as a fraction or with a percent sign. */
export function readRate(option: string, value: unknown, above = 0, below = 1): number {
  const [, digits, exponent = '0', sign] = /^(\d+\.?\d*|\.\d+)(?:e([+-]?\d+))? ?(%?)$/i.exec(trimmed(value)) ?? [];
  const rate = Number(`${digits}e${Number(exponent) - (sign ? 2 : 0)}`);
  if (rate > above && rate < below) return rate;
  const [low, high] = [above, below].map((bound) => Number(bound.toPrecision(6)));
  return refuse(option, value, `a rate between ${low} and ${high}, as a fraction or with a % sign`);
}

export function readSeconds(option: string, value: unknown): number {
  const seconds = Number(trimmed(value).replace(/s$/, ''));
  return seconds > 0 && seconds <= 1e6
    ? seconds
    : refuse(option, value, 'a number of seconds above 0, up to 1,000,000');
}

export function readSwitch(option: string, value: unknown): boolean {
  const text = String(value ?? false).toLowerCase();
  if (!/^(true|yes|on|1|false|no|off|0)$/.test(text)) refuse(option, value, 'true or false');
  return /^(true|yes|on|1)$/.test(text);
}

export function readText(option: string, value: unknown, most = 4096): string {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text !== '' && text.length <= most ? text : refuse(option, value, `text of 1 to ${grouped(most)} characters`);
}

/** Rules as `key=value`, with commas or spaces between them. */
export function readPairs(text: string, bad: (pair: string) => never): string[][] {
  return text.split(/[,\s]+(?=[^,\s=]+=)/).map((pair) => /^([^=]+)=(.+)$/s.exec(pair)?.slice(1) ?? bad(pair));
}

/** How an option's value is read. The `shape` is what an experiment file may hold there; a list gives the choices. */
export interface Reader<Value> {
  readonly shape: 'switch' | 'number' | 'numbers' | 'text' | 'texts' | 'rules' | readonly string[];
  read(option: string, value: unknown): Value;
}

export const toggle: Reader<boolean> = { shape: 'switch', read: readSwitch };
export const seconds: Reader<number> = { shape: 'number', read: readSeconds };

export function count(least: number, most: number): Reader<number> {
  return { shape: 'number', read: (option, value) => readCount(option, value, least, most) };
}

export function rate(above: number, below: number): Reader<number> {
  return { shape: 'number', read: (option, value) => readRate(option, value, above, below) };
}

export function text(most?: number): Reader<string> {
  return { shape: 'text', read: (option, value) => readText(option, value, most) };
}

/** A list, or text with commas between its items. PowerShell turns those into spaces. */
export function numbers({ read }: Reader<number>): Reader<number[]> {
  const itemsOf = (value: unknown): unknown[] =>
    Array.isArray(value) ? value : trimmed(value).split(/\s*,\s*|\s+(?=[\d.])/);
  return { shape: 'numbers', read: (option, value) => itemsOf(value).map((item) => read(option, item)) };
}

/** One value or a list of them, as a flag that may be repeated gives. Whoever uses them checks them. */
export function several<Item>(): Reader<Item[]> {
  return { shape: 'texts', read: (_, value) => [value].flat() as Item[] };
}

export function oneOf<const Name extends string>(...names: Name[]): Reader<Name> {
  return {
    shape: names,
    read: (option, value) => about(option, () => chooseName(`value for ${flagOf(option)}:`, value, names)),
  };
}

/** For a value that only the code that uses it can check, such as a rule of some game. */
export function asGiven<Value>(shape: Reader<Value>['shape']): Reader<Value> {
  return { shape, read: (_, value) => value as Value };
}
