// From the words of a command line to an exit status.
import { InputError, RunError } from '../base/errors.js';
import { CLI_COMMANDS } from './commands/index.js';
import { Interrupted, notify, print } from './console.js';
import { commandHelp, overview } from './help.js';

async function dispatch(args: readonly string[]): Promise<void> {
  const asksHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  const [name, ...rest] = args[0] === 'help' ? args.slice(1) : args;
  if (args.includes('--version') || name === '-v') return print([(await import('../base/version.js')).VERSION]);
  if (name === undefined || (asksHelp && name.startsWith('-'))) return print(overview(CLI_COMMANDS));
  if (name.startsWith('-') || name.includes('://'))
    throw new InputError('The command comes first, then its flags. See ludolab --help.');
  const names = CLI_COMMANDS.map((command) => command.name);
  const command = CLI_COMMANDS[names.indexOf((await import('../base/names.js')).chooseName('command', name, names))];
  if (asksHelp) return print(commandHelp(command));
  await command.run((await import('./arguments.js')).readArguments(command, rest));
}

export function describe(error: unknown): string {
  if (error instanceof InputError || error instanceof RunError || error instanceof Interrupted) return error.message;
  return `ludolab has a bug; please report this.\n${error instanceof Error ? error.stack : error}`;
}

function statusOf(error: unknown): number {
  if (error instanceof Interrupted) return error.status;
  return error instanceof InputError ? 2 : 1;
}

export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    notify(describe(error));
    return statusOf(error);
  }
}
