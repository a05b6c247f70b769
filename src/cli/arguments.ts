import parse from 'yargs-parser';
import { InputError } from '../base/errors.js';
import { nearestName } from '../base/names.js';
import { counted, quoted } from '../base/text.js';
import { checkNeeds, optionsOf } from '../plan/read-options.js';
import { readSwitch } from '../plan/values.js';
import type { CliCommand, Invocation } from './command.js';
import { CLI_COMMANDS } from './commands/index.js';
import { type Flag, flagsOf, helpOf } from './flags.js';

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

/** The parser would read `--leads=yes`, as any value of a switch but `true`, as false. */
function settleSwitch(arg: string, flags: readonly Flag[]): string {
  const [, no, name, value] = /^--(no-)?([^=]+)=(.*)$/s.exec(arg) ?? [];
  if (!flags.some((flag) => flag.name === name && flag.value === undefined)) return arg;
  return `--${name}=${readSwitch(`${no ?? ''}${name}`, value) !== (no !== undefined)}`;
}

/**
 * Every value stays text, as typed: the seed `01` is not the seed `1`.
 * Of a flag given twice the last counts, unless it takes several values.
 */
export function readArguments(command: CliCommand, args: readonly string[]): Invocation {
  const flags = flagsOf(command.name);
  const names = (valued: boolean): string[] =>
    flags.filter(({ value }) => (value !== undefined) === valued).map(({ name }) => name);
  const settled = args.map((arg) => settleSwitch(arg, flags));
  const { _: words, ...given } = parse(settled, {
    string: names(true),
    boolean: names(false),
    array: flags.filter(({ value }) => value?.endsWith('…')).map(({ name }) => ({ key: name, string: true })),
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
    const flag = flags.find((known) => known.name === name);
    if (flag === undefined) {
      if (CLI_COMMANDS.some((other) => flagsOf(other.name).some((known) => known.name === name))) {
        throw new InputError(`${command.name} does not take --${name}.\nSee ludolab ${command.name} --help.`);
      }
      const spellings = flags.map((known) => helpOf(known)[0].split(' ')[0].slice(2));
      const nearest = nearestName(name, spellings);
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
    const { shape } = flag.reader;
    if (shape === 'rules') options.rules = readRules(all as string[]);
    else options[flag.option] = shape === 'texts' ? all : all.at(-1);
  }
  checkNeeds(
    optionsOf(command.name).filter(([, { only }]) => only === 'flag'),
    options,
  );
  const [least, most] = command.words;
  if (words.length < least || words.length > most) {
    const problem =
      words.length < least ? `needs ${counted(least, 'argument')}` : `does not take ${quoted(words[most])}`;
    throw new InputError(`${command.name} ${problem}.\nUsage: ludolab ${command.name} ${command.usage} [flags]`);
  }
  const { json, quiet, ...rest } = options;
  return { words: words.map(String), options: rest, json: json === true, quiet: quiet === true };
}
