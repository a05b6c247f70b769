// The ranges within which `tune` looks for each parameter.
import { blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { printable, quoted } from '../base/text.js';
import type { Params } from '../play/strategy.js';
import { refuse } from './values.js';

/** Where a parameter may lie. Without a step it is continuous. */
export interface Range {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  readonly step: number | null;
}

export type Limits = Readonly<Record<'low' | 'high', boolean>>;

/** Why the strategy refuses this value of a parameter, if it does. */
export type Refusal = (name: string, value: number) => Promise<InputError | undefined>;

const MOST_RANGES = 100;
/** A range that nobody gave reaches this many times its parameter's size to each side. */
const REACH = 4;
const NUMBER = String.raw`\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)\s*`;
const RANGE = new RegExp(String.raw`^([^=]+)=${NUMBER}\.\.${NUMBER}(?:/${NUMBER})?$`, 'i');

const tidy = (value: number): number => Number(value.toPrecision(12)) + 0;

export function rangeText({ name, low, high, step }: Range): string {
  return `${name}=${low}..${high}${step === null ? '' : `/${step}`}`;
}

/** The value at a share of the way along a range: on its grid, or else to about a thousandth of its width. */
export function valueAt({ low, high, step }: Range, share: number): number {
  const distance = share * (high - low);
  if (step !== null)
    return tidy(low + step * Math.min(Math.round(distance / step), Math.floor(tidy((high - low) / step))));
  const unit = 10 ** Math.floor(Math.log10((high - low) / 1000));
  return Math.min(high, Math.max(low, tidy(unit * Math.round((low + distance) / unit))));
}

export function shareOf({ low, high }: Range, value: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}

function parseRange(text: unknown, names: readonly string[]): Range {
  const [, typed, ...figures] = RANGE.exec(String(text)) ?? [];
  const [low, high, step] = figures.map((figure) => (figure === undefined ? null : Number(figure)));
  if (low == null || high == null || !(low < high) || !Number.isFinite(high - low)) {
    refuse('range', text, 'NAME=LOW..HIGH or NAME=LOW..HIGH/STEP, the lower end first');
  }
  if (step !== null && !(step > 0 && step <= high - low))
    refuse('range', text, 'wider than its step, which is above 0');
  return { name: chooseName('numeric parameter', typed, names), low, high, step };
}

async function givenRanges(texts: readonly unknown[], names: readonly string[], refusal: Refusal): Promise<Range[]> {
  const ranges = texts.flatMap((text) => String(text).split(',')).map((text) => parseRange(text, names));
  for (const range of ranges) {
    if (ranges.find(({ name }) => name === range.name) !== range) {
      throw new InputError(`The parameter ${quoted(range.name)} has two ranges. Keep one.`);
    }
    for (const share of [0, 1, Math.SQRT1_2]) {
      const error = await refusal(range.name, valueAt(range, share));
      if (error === undefined) continue;
      const cure = share === Math.SQRT1_2 ? 'For whole numbers, end it with /1.' : 'Narrow it.';
      blame(
        'range',
        new InputError(`${error.message}\nThat is within --range ${printable(rangeText(range))}. ${cure}`),
      );
    }
  }
  return ranges;
}

/** Reaches as far to each side of the default as the strategy allows, in whole numbers if it takes no others. */
async function rangeAround(name: string, value: number, reach: number, refusal: Refusal): Promise<Range> {
  const refuses = async (tried: number): Promise<boolean> => (await refusal(name, tried)) !== undefined;
  const whole = Number.isInteger(value) && (await refuses(value + 0.5)) && (await refuses(value - 0.5));
  const step = whole ? 1 : null;
  const end = async (side: number): Promise<number> => {
    const far = { name, low: value - Math.ceil(reach), high: value + Math.ceil(reach), step };
    const at = (distance: number): number =>
      whole ? valueAt(far, shareOf(far, value + side * distance)) : Number((value + side * distance).toPrecision(3));
    if (!(await refuses(at(reach)))) return at(reach);
    let [taken, refused] = [0, reach];
    for (let halvings = 0; halvings < 12; halvings++) {
      const middle = (taken + refused) / 2;
      if (await refuses(at(middle))) refused = middle;
      else taken = middle;
    }
    // A limit of 0 is only ever approached.
    if (Math.abs(at(taken)) < reach / 1000 && !(await refuses(0))) return 0;
    return taken === 0 ? value : at(taken);
  };
  return { name, low: await end(-1), high: await end(1), step };
}

/** The ranges given, checked; or with none, one around each numeric parameter. */
export async function rangesFor(
  label: string,
  params: Params,
  texts: readonly unknown[],
  refusal: Refusal,
): Promise<Range[]> {
  const numeric = Object.entries(params).filter((pair): pair is [string, number] => typeof pair[1] === 'number');
  if (numeric.length === 0) {
    throw new InputError(`${quoted(label)} has no numeric parameter to tune. A strategy declares them in its params.`);
  }
  if ((texts.length || numeric.length) > MOST_RANGES) {
    throw new InputError(`That is too many parameters to tune; the limit is ${MOST_RANGES}. Choose some with --range.`);
  }
  const names = numeric.map(([name]) => name);
  if (texts.length > 0) return givenRanges(texts, names, refusal);
  // A default of 0 says nothing of its scale, so it gets half the usual size of the others.
  const sizes = numeric.flatMap(([, value]) => (value === 0 ? [] : [Math.abs(value)])).sort((a, b) => a - b);
  const usual = sizes[(sizes.length - 1) >> 1] ?? 1;
  const ranges: Range[] = [];
  for (const [name, value] of numeric) {
    ranges.push(await rangeAround(name, value, REACH * (Math.abs(value) || usual / 2), refusal));
  }
  const open = ranges.filter(({ low, high }) => low < high);
  if (open.length === 0) throw new InputError(`${quoted(label)} refuses every value near its defaults. Give --range.`);
  return open;
}

/** Which ends of a range are the parameter's own limits, beyond which the strategy takes nothing worth trying. */
export async function limitsOf({ name, low, high, step }: Range, refusal: Refusal): Promise<Limits> {
  const beyond = step ?? (high - low) / 50;
  const refuses = async (value: number): Promise<boolean> => (await refusal(name, tidy(value))) !== undefined;
  return { low: await refuses(low - beyond), high: await refuses(high + beyond) };
}
