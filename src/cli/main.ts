#!/usr/bin/env node
import { codeOf, InputError, RunError } from '../base/errors.js';
import { strayError, userCode } from '../base/thrown.js';
import { allowMoreInlining } from '../run/inlining.js';
import { CLI_COMMANDS } from './commands/index.js';
import { Interrupted, notify, print } from './console.js';
import { commandHelp, overview } from './help.js';

async function main(args: readonly string[]): Promise<void> {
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

function describe(error: unknown): string {
  if (error instanceof InputError || error instanceof RunError || error instanceof Interrupted) return error.message;
  return `ludolab has a bug; please report this.\n${error instanceof Error ? error.stack : error}`;
}

function statusOf(error: unknown): number {
  if (error instanceof Interrupted) return error.status;
  return error instanceof InputError ? 2 : 1;
}

// A reader such as `head` may leave early. The run still finishes its files.
process.stderr.on('error', () => undefined);
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') return;
  notify(`Cannot print the results: ${error.message}`);
  process.exitCode = 1;
});

// With --threads 0, strategies share this thread, and `process.exit` is barred while they load.
const exit = process.exit.bind(process);
process.on('uncaughtException', (error) => {
  notify(strayError(error) ?? describe(error));
  exit(1);
});
process.on('beforeExit', () => {
  notify(userCode.hasRun ? 'A strategy awaits something that never comes.' : describe('The work stopped unfinished.'));
  exit(userCode.hasRun ? 2 : 1);
});

allowMoreInlining();

try {
  await main(process.argv.slice(2));
} catch (error) {
  notify(describe(error));
  process.exitCode = statusOf(error);
}

// With --threads 0, a timer that a strategy left behind would keep the process alive.
process.stdout.write('', () => process.stderr.write('', () => setImmediate(() => exit())));
