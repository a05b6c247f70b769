// From what yargs has parsed to the options of a command.
import { InputError } from '../base/errors.js';
import { nearestName } from '../base/names.js';
import { counted, quoted } from '../base/text.js';
import type { RawOptions } from '../plan/values.js';
import { readPairs, readSwitch } from '../plan/values.js';
import { CLI_COMMANDS, type CliCommand } from './commands.js';
import { type Flag, flagsOf } from './flags.js';

/** What the user typed. */
export interface Invocation {
  readonly command: CliCommand;
  readonly words: readonly string[];
  /** The flags in camel case, as the library takes them, without `json` and `quiet`. */
  readonly options: RawOptions;
  readonly json: boolean;
  readonly quiet: boolean;
}

function readRules(texts: readonly string[]): Record<string, string> {
  const refuse = (pair: string): never => {
    throw new InputError(`Write --rule as key=value, such as --rule pawns=2, not ${quoted(pair)}.`);
  };
  return Object.fromEntries(texts.flatMap((text) => readPairs(text, refuse)));
}

/** The parser would read `--leads=yes`, as any value of a switch but `true`, as false. */
export function settleSwitch(arg: string, flags: readonly Flag[]): string {
  const [, no, name, value] = /^--(no-)?([^=]+)=(.*)$/s.exec(arg) ?? [];
  if (!flags.some((flag) => flag.name === name && flag.value === undefined)) return arg;
  return `--${name}=${readSwitch(`${no ?? ''}${name}`, value) !== (no !== undefined)}`;
}

/** Of a flag given twice the last counts, unless it takes several values. */
export function readArguments(command: CliCommand, words: readonly string[], given: RawOptions): Invocation {
  const flags = flagsOf(command.name);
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
      const spellings = flags.map((known) =>
        known.value === undefined && known.default ? `no-${known.name}` : known.name,
      );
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
  const named = command.usage.startsWith('-') ? [] : command.usage.split(' ').filter(Boolean);
  const least = named.filter((word) => !word.startsWith('[')).length;
  const most = command.usage.includes('…') ? Number.POSITIVE_INFINITY : named.length;
  if (words.length < least || words.length > most) {
    const problem =
      words.length < least ? `needs ${counted(least, 'argument')}` : `does not take ${quoted(words[most])}`;
    throw new InputError(`${command.name} ${problem}.\nUsage: ludolab ${command.name} ${command.usage} [flags]`);
  }
  const { json, quiet, ...rest } = options;
  return { command, words, options: rest, json: json === true, quiet: quiet === true };
}
