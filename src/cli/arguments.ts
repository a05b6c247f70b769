import { Parser } from 'yargs/helpers';
import { InputError } from '../base/errors.js';
import { nearestName } from '../base/names.js';
import { counted, quoted } from '../base/text.js';
import type { CliCommand, Flag, Invocation } from './command.js';

function readRules(pairs: readonly string[]): Record<string, string> {
  const rules = pairs
    .flatMap((pair) => pair.split(/[,\s]+(?=[^,\s=]+=)/))
    .map((pair) => {
      const [, name, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
      if (name === undefined)
        throw new InputError(`Write --rule as key=value, such as --rule pawns=2, not ${quoted(pair)}.`);
      return [name, value];
    });
  return Object.fromEntries(rules);
}

/** `no-report` is the switch `report`, turned off. */
const positive = (name: string): string => name.replace(/^no-/, '');

/**
 * Every value stays text, as typed: the seed `01` is not the seed `1`.
 * Of a flag given twice the last counts, unless it `repeats`.
 */
export function readArguments(command: CliCommand, args: readonly string[]): Invocation {
  const flags: [string, Flag][] = Object.values(command.flags).flatMap((group) => Object.entries(group));
  const names = (valued: boolean): string[] =>
    flags.filter(([, { value }]) => (value !== undefined) === valued).map(([name]) => positive(name));
  const { _: words, ...given } = Parser([...args], {
    string: names(true),
    boolean: names(false),
    configuration: {
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'short-option-groups': false,
    },
  });
  // Later messages repeat what they refuse, and a URL may hold a password.
  const strays = Object.entries(given).flatMap(([name, values]) => (name === 'queue' ? [] : [name, values].flat()));
  if ([...words, ...strays].some((text) => /^(\W*queue\W*)?rediss?:\/\//i.test(String(text)))) {
    throw new InputError("A server's URL goes after --queue and a space.");
  }
  const options: Record<string, unknown> = {};
  for (const [name, values] of Object.entries(given)) {
    const [, flag] = flags.find(([known]) => positive(known) === name) ?? [];
    if (flag === undefined) {
      const nearest = nearestName(
        name,
        flags.map(([known]) => known),
      );
      const hint = nearest === undefined ? '' : ` Did you mean --${nearest}?`;
      throw new InputError(
        `Unknown flag ${quoted(`--${name}`)} for ${command.name}.${hint}\nSee ludolab ${command.name} --help.`,
      );
    }
    const all: unknown[] = [values].flat();
    if (
      flag.value !== undefined &&
      !flag.value.startsWith('[') &&
      all.some((value) => value === '' || typeof value !== 'string')
    ) {
      throw new InputError(`--${name} needs a value: --${name} ${flag.value}`);
    }
    if (name === 'rule') options.rules = readRules(all as string[]);
    else options[Parser.camelCase(name)] = flag.repeats ? all : all.at(-1);
  }
  const [least, most] = command.words;
  if (words.length < least || words.length > most) {
    const problem =
      words.length < least ? `needs ${counted(least, 'argument')}` : `does not take ${quoted(words[most])}`;
    throw new InputError(`${command.name} ${problem}.\nUsage: ludolab ${command.name} ${command.usage} [flags]`);
  }
  const { json, quiet, ...rest } = options;
  return { words: words.map(String), options: rest, json: json === true, quiet: quiet === true };
}
