import { COMMAND_KEYS, type RawOptions, STUDY_KEYS } from './options.js';
import { flagOf } from './values.js';

const FLAGS = [...STUDY_KEYS, ...Object.values(COMMAND_KEYS).flat(), 'record'].filter(
  (key) => !key.startsWith('strateg'),
);

/** The flags that give these options again, leaving out those that do not change results. */
export function flagsFor(options: RawOptions): string[] {
  return FLAGS.flatMap((key) => {
    const value = options[key];
    if (value === undefined || value === false) return [];
    if (key === 'rules') return Object.entries(value as object).flatMap((rule) => ['--rule', rule.join('=')]);
    if (value === true) return [flagOf(key)];
    return String(value).startsWith('-') ? [`${flagOf(key)}=${value}`] : [flagOf(key), String(value)];
  });
}

/** The same command with another value for one flag. */
export function withFlag(repeat: readonly string[], flag: string, value: number): string[] {
  const at = repeat.indexOf(flag);
  return at < 0 ? [...repeat, flag, `${value}`] : repeat.with(at + 1, `${value}`);
}
