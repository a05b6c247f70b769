// Figures as people read them.
import { grouped, listed } from '../base/text.js';
import { intervalIn } from '../results/differences.js';
import { clampedShare, type Interval } from '../stats/intervals.js';
import { SMALLEST_P } from '../stats/tails.js';

/** Rates are fractions, written as percentages or as points. Points and what is `signed` have a sign. */
export type Unit = 'percent' | 'points' | 'plain' | 'signed';

export interface Estimate extends Interval {
  readonly unit: Unit;
}

export const scaleOf = (unit: Unit): number => (unit === 'percent' || unit === 'points' ? 100 : 1);

/** Enough decimals, as a percentage, for the ends of each of these intervals to differ. */
export function percentDecimals(intervals: readonly Interval[]): number {
  const narrowest = intervals.reduce((least, { low, high }) => Math.min(least, high - low || least), 1);
  return Math.min(6, Math.max(2, Math.ceil(-Math.log10((100 * narrowest) / 4))));
}

/** A rate with its luck taken out can pass 0 or 1, and is shown as that end. */
export function percent(rate: number, decimals = 2): string {
  return `${(100 * clampedShare(rate)).toFixed(decimals)}%`;
}

export function signed(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? '-' : '+'}${digits}`;
}

/** A difference of rates in percentage points. */
export function points(difference: number, decimals = 2): string {
  return signed(100 * difference, decimals);
}

/** A rate as it was given, such as 95% or 0.1%. */
export function plainPercent(rate: number): string {
  return `${Number((100 * rate).toPrecision(8))}%`;
}

export function span({ low, high }: Interval, format: (value: number) => string): string {
  return `${format(low)} to ${format(high)}`;
}

/** `= 0.032` or `< 1e-300`, to follow a `p`. */
export function pValue(p: number): string {
  if (p <= SMALLEST_P) return `< ${SMALLEST_P}`;
  return `= ${p < 0.001 ? p.toExponential(1) : p.toPrecision(2)}`;
}

export function duration(seconds: number): string {
  if (seconds < 1e-6) return `${(seconds * 1e9).toFixed(0)} ns`;
  if (seconds < 1e-3) return `${(seconds * 1e6).toFixed(1)} µs`;
  if (seconds < 1) return `${(seconds * 1e3).toFixed(1)} ms`;
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 6000) return `${(seconds / 60).toFixed(0)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${grouped(seconds / 86_400)} days`;
}

export function ordinal(place: number): string {
  return ['first', 'second', 'third', 'fourth'][place - 1];
}

/** Such as `95% interval`. */
export function levelOf(sections: readonly { readonly confidence: number }[]): string {
  const [level, ...others] = new Set(sections.map(({ confidence }) => confidence));
  return others.length > 0 ? 'interval' : `${plainPercent(level)} interval`;
}

export function written(value: number, unit: Unit, decimals: number): string {
  return unit === 'plain' ? value.toFixed(decimals) : { percent, points, signed }[unit](value, decimals);
}

/** An estimate's value and its interval. */
export function withInterval(estimate: Estimate, decimals = percentDecimals([estimate])): [string, string] {
  const text = (value: number): string => written(value, estimate.unit, decimals);
  return [text(estimate.value), span(estimate, text)];
}

/** Its value and its interval's longer side, such as `± 0.8`, with the decimals that so uncertain a figure deserves. */
export function withMargin({ value, low, high, unit }: Estimate): [string, string] {
  const rate = scaleOf(unit) > 1;
  const reach = scaleOf(unit) * Math.max(value - low, high - value);
  const decimals =
    reach > 0 ? Math.min(6, Math.max(Number(rate), Math.ceil(-Math.log10(rate ? reach / 3 : reach)))) : 1;
  return [written(value, unit, decimals), `± ${reach.toFixed(decimals)}`];
}

/** For a paper: to the margin's first significant digit, or its second if that is a 1 or a 2, and with no per cent sign. */
export function rounded(estimate: Estimate): [string, string] {
  const margin = (scaleOf(estimate.unit) * (estimate.high - estimate.low)) / 2;
  const decimals = margin > 0 ? Math.min(8, Math.max(0, Math.ceil(-Math.log10(margin / 3)))) : 2;
  const [value, interval] = withInterval(estimate, decimals);
  return [value.replace('%', ''), interval.replaceAll('%', '')];
}

export function estimateIn<Row extends object>(row: Row, key: keyof Row & string, unit: Unit): Estimate {
  return { ...intervalIn(row, key), unit };
}

const MOST_LISTED = 24;

/** A list for a sentence. One too long to read ends with the number left out. */
export function someOf(items: readonly string[]): string {
  const rest = items.length - MOST_LISTED;
  return listed(rest > 1 ? [...items.slice(0, MOST_LISTED), `${grouped(rest)} more`] : items, 'and');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
