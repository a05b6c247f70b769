// The words of the command that gives a run again.
import type { RawOptions } from './options.js';
import { optionsIn } from './read-options.js';
import { flagOf, readSwitch } from './values.js';

/** The entrants are the command's arguments, and `record` changes the files though not the results. */
const REPEATED = [
  ...optionsIn('planning', 'variant', 'matchup').filter(([name]) => !name.startsWith('strateg')),
  ...optionsIn('run').filter(([name]) => name === 'record'),
];

/** The flags that give these options again, as they were typed. A switch that is off matters only over a file. */
export function flagsFor(given: RawOptions, overFile = false): string[] {
  return REPEATED.flatMap(([name, { reader }]) => {
    const [flag, value] = [flagOf(name), given[name]];
    if (value === undefined) return [];
    if (reader.shape === 'rules') return Object.entries(value as object).flatMap((rule) => ['--rule', rule.join('=')]);
    if (reader.shape === 'switch') return readSwitch(name, value) ? [flag] : overFile ? [`--no-${flag.slice(2)}`] : [];
    return String(value).startsWith('-') ? [`${flag}=${value}`] : [flag, String(value)];
  });
}

/** The same command with another value for one flag. */
export function withFlag(repeat: readonly string[], flag: string, value: number): string[] {
  const at = repeat.indexOf(flag);
  return at < 0 ? [...repeat, flag, `${value}`] : repeat.with(at + 1, `${value}`);
}

/** The same command without some flags that take a value. */
export function withoutFlags(repeat: readonly string[], ...flags: string[]): string[] {
  return repeat.filter((word, at) => !flags.includes(word) && !flags.includes(repeat[at - 1]));
}
