// Figures as people read them.
import { grouped, listed } from '../base/text.js';
import { intervalOf } from '../results/played.js';
import type { Rate } from '../results/rows.js';
import { clampedShare, type Interval } from '../stats/intervals.js';
import { SMALLEST_P } from '../stats/tails.js';

/** Enough decimals for an interval's ends to differ from each other. */
function decimalsFor({ low, high }: Interval, scale: number, least: number): number {
  const width = (high - low) * scale;
  return width > 0 ? Math.min(6, Math.max(least, Math.ceil(-Math.log10(width / 4)))) : least;
}

/** The decimals, as a percentage, that suit all these intervals. */
export function percentDecimals(intervals: readonly Interval[]): number {
  return intervals.reduce((most, interval) => Math.max(most, decimalsFor(interval, 100, 2)), 2);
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

/** Gives a win rate and its interval, with decimals that suit all the rows. */
export function rateFormat(rows: readonly Rate[]): (row: Rate) => [rate: string, interval: string] {
  const decimals = percentDecimals(rows.map((row) => intervalOf(row.win_rate, row)));
  const format = (rate: number): string => percent(rate, decimals);
  return (row) => [format(row.win_rate), span(intervalOf(row.win_rate, row), format)];
}

/** An interval's longer side, such as `± 0.8`, and the decimals that a figure so uncertain deserves. */
export function plusOrMinus({ value, low, high }: Interval, rate: boolean): { margin: string; decimals: number } {
  const reach = (rate ? 100 : 1) * Math.max(value - low, high - value);
  const decimals =
    reach > 0 ? Math.min(6, Math.max(Number(rate), Math.ceil(-Math.log10(rate ? reach / 3 : reach)))) : 1;
  return { margin: `± ${reach.toFixed(decimals)}`, decimals };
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
