// The command line as yargs reads it: commands, help, suggestions and completion.
import { setImmediate } from 'node:timers/promises';
import yargs, { type Argv } from 'yargs';
import { InputError } from '../base/errors.js';
import { findName } from '../base/names.js';
import { listed, printable, quoted } from '../base/text.js';
import { BUILT_INS } from '../strategy/revisions.js';
import { type Invocation, readArguments, settleSwitch } from './arguments.js';
import { CLI_COMMANDS, type CliCommand } from './commands.js';
import { flagsOf, yargsOption } from './flags.js';

declare module 'yargs' {
  // Its published types are a major version behind.
  interface Argv<T> {
    usageConfiguration(configuration: { 'hide-types': boolean }): void;
  }
}

const ABOUT =
  'ludolab plays seeded games of Ludo and its kin and tells you, with error bars, which strategy is stronger and ' +
  'what moving first is worth. ludolab COMMAND --help lists its flags.';

const STRATEGIES =
  `A strategy is ${listed(Object.keys(BUILT_INS))}; your own .ts, .js, .mjs, .cjs or .py file; or a program: ` +
  'exec:COMMAND, or exec2:COMMAND if it has parameters or learns. Add :key=value,… for parameters, and put LABEL= ' +
  'in front to name it.';

const AS_TYPED = {
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'short-option-groups': false,
};

/** Not yargs's own examples, whose columns would break a command across lines. */
function examplesText(examples: CliCommand['examples']): string {
  return ['Examples:', ...examples.flatMap(([command, about]) => [`  # ${about}`, `  ludolab ${command}`])].join('\n');
}

/** Its arguments are not declared, since yargs would parse them a second time, as flags' values. */
function withFlags(parser: Argv, { name, usage, about }: CliCommand): Argv {
  const strategies = /STRATEGY|A B/.test(usage) ? `\n\n${STRATEGIES}` : '';
  return parser
    .usage(`Usage: ludolab ${`${name} ${usage}`.trim()} [flags]\n\n${about}${strategies}`)
    .options(Object.fromEntries(flagsOf(name).map((flag) => [flag.name, yargsOption(flag)])));
}

function parser(): Argv {
  const top = yargs()
    .scriptName('ludolab')
    .locale('en')
    .usage(`Usage: ludolab COMMAND [flags]\n\n${ABOUT}\n\n${STRATEGIES}`)
    .parserConfiguration(AS_TYPED)
    .wrap(Math.min(100, process.stdout.columns || 100))
    .help(false)
    .version(false);
  top.usageConfiguration({ 'hide-types': true });
  for (const command of CLI_COMMANDS) top.command(command.name, command.about, (own) => withFlags(own, command));
  return top.completion('completion', 'Print a script that completes commands and flags in bash or zsh');
}

/** What yargs would print itself. */
function outputOf(configured: Argv, args: readonly string[]): Promise<string> {
  return new Promise((resolve) => configured.parse(args, {}, (_, __, output) => resolve(output)));
}

async function refuseCommand(name: string): Promise<never> {
  const suggesting = parser().recommendCommands().showHelpOnFail(false);
  const hint = await outputOf(suggesting.updateStrings({ 'Did you mean %s?': ' Did you mean "%s"?' }), [name]);
  throw new InputError(`Unknown command ${quoted(name)}.${printable(hint)}\nSee ludolab --help.`);
}

/** What to run, or else the text to print. */
export async function parse(args: readonly string[]): Promise<Invocation | string> {
  // yargs prints the completions itself, a moment later.
  if (args[0] === '--get-yargs-completions')
    return Promise.resolve(parser().exitProcess(false).parse(args)).then(() => setImmediate(''));
  const asksHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  const [name, ...rest] = args[0] === 'help' ? args.slice(1) : args;
  if (args.includes('--version') || name === '-v') return (await import('../base/version.js')).VERSION;
  if (name === undefined || (asksHelp && (name.startsWith('-') || name === 'completion'))) {
    return `${await parser().getHelp()}\n\n${examplesText(CLI_COMMANDS.slice(0, 3).map(({ examples }) => examples[0]))}`;
  }
  if (name.startsWith('-') || name.includes('://')) {
    throw new InputError('The command comes first, then its flags. See ludolab --help.');
  }
  if (name === 'completion') return outputOf(parser(), [name]);
  const command = CLI_COMMANDS.find((known) => findName(name, [known.name])) ?? (await refuseCommand(name));
  if (asksHelp) {
    return `${await outputOf(parser().help().hide('help'), [command.name, '--help'])}\n\n${examplesText(command.examples)}`;
  }
  const flags = flagsOf(command.name);
  const { _, $0, ...given } = await parser().parse([command.name, ...rest.map((arg) => settleSwitch(arg, flags))]);
  return readArguments(command, _.slice(1).map(String), given);
}
