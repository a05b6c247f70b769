// The words of the command that gives a run again.

import type { Plan } from './plan.js';
import { optionsIn } from './read-options.js';
import type { RawOptions } from './values.js';
import { flagOf, readSwitch } from './values.js';

/** The entrants are the command's arguments, and `record` changes the files though not the results. */
const REPEATED = [
  ...optionsIn('planning', 'variant', 'matchup').filter(([name]) => !name.startsWith('strateg')),
  ...optionsIn('run').filter(([name]) => name === 'record'),
];

/** The folder of a repeat that takes several commands. */
const AGAIN = 'again';

/** A value that starts with a dash would be taken for a flag. */
export function flagWords(flag: string, value: string): string[] {
  return value.startsWith('-') ? [`${flag}=${value}`] : [flag, value];
}

/** The flags that give these options again, as they were typed. A switch that is off matters only over a file. */
export function flagsFor(given: RawOptions, overFile = false): string[] {
  return REPEATED.flatMap(([name, { reader }]) => {
    const [flag, value] = [flagOf(name), given[name]];
    if (value === undefined) return [];
    if (reader.shape === 'rules') return Object.entries(value as object).flatMap((rule) => ['--rule', rule.join('=')]);
    if (reader.shape === 'switch') return readSwitch(name, value) ? [flag] : overFile ? [`--no-${flag.slice(2)}`] : [];
    return flagWords(flag, String(value));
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

/** A plan's commands, with a change to the last. */
export function withLastCommand(
  { repeat, resumes }: Plan,
  change: (words: readonly string[]) => string[],
): Partial<Plan> {
  return resumes ? { resumes: resumes.with(-1, change(resumes[resumes.length - 1])) } : { repeat: change(repeat) };
}

/** The commands that give a run's figures again, at its own level of confidence or at another. */
export function repeatCommands({ repeat, resumes = [], variants }: Plan, confidence?: number): (readonly string[])[] {
  // The level decides where a precision is reached, so another one must wait until the games are played.
  const stopsByLevel = variants.some(({ stop }) => stop !== null && 'precision' in stop);
  const later = resumes.map((flags) => ['resume', AGAIN, ...flags]);
  if (confidence !== undefined && !stopsByLevel) return [withFlag(repeat, '--confidence', confidence)];
  if (confidence !== undefined) later.push(['report', AGAIN, '--confidence', `${confidence}`]);
  return later.length === 0 ? [repeat] : [[...repeat, '--out', AGAIN], ...later];
}
