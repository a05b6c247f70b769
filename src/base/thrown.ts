// Puts into words what users' code has thrown.
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { messageOf } from './errors.js';
import { printable } from './text.js';

const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** The innermost frame of a stack that is in the user's own code, as ` at file:line`. */
export function whereThrown(error: unknown): string {
  const stack = error instanceof Error ? String(error.stack) : '';
  for (const [, place, line] of stack.matchAll(/^\s+at (?:async )?(?:[^(\n]* \()?(.+?):(\d+):\d+\)?$/gm)) {
    const file = place.startsWith('file:') ? fileURLToPath(place) : place;
    if (!file.startsWith(OWN_FOLDER) && !/^node:|^evalmachine|[\\/]node_modules[\\/]/.test(file))
      return ` at ${file}:${line}`;
  }
  return '';
}

export const brief = (text: string): string => printable(text.replace(/\s*\n\s*/g, ' ').slice(0, 400));

export function describeThrown(error: unknown): string {
  const what = error instanceof Error ? `${error.name}: ${messageOf(error)}` : inspect(error);
  return `threw ${brief(what)}${printable(whereThrown(error))}`;
}
