// From the words of a command line to an exit status.
import { InputError, RunError } from '../base/errors.js';
import { Interrupted, interruptible, notify, print } from './console.js';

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
    if (args[0] === 'pipe')
      return await (await import('../serve/python.js')).servePython(interruptible(), describe).then(() => 0);
    const asked = await (await import('./parser.js')).parse(args);
    if (typeof asked !== 'string') return await (await import('./invoke.js')).invoke(asked);
    if (asked !== '') print([asked]);
    return 0;
  } catch (error) {
    notify(describe(error));
    return statusOf(error);
  }
}
