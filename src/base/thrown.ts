// Puts into words what users' code has thrown.
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { messageOf } from './errors.js';
import { printable } from './text.js';

/** Something that users' code did wrong, in words that follow its name. */
export class Mistake extends Error {}

export const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** The frames of a stack, innermost first, as `file:line`. */
function framesOf(error: unknown): string[] {
  const stack = error instanceof Error ? String(error.stack) : '';
  return [...stack.matchAll(/^\s+at (?:async )?(?:[^(\n]* \()?(.+?):(\d+):\d+\)?$/gm)].map(
    ([, place, line]) => `${place.startsWith('file:') ? fileURLToPath(place) : place}:${line}`,
  );
}

const isOurs = (frame: string): boolean => frame.startsWith(OWN_FOLDER);
const isUsers = (frame: string): boolean => !isOurs(frame) && !/^node:|^evalmachine|[\\/]node_modules[\\/]/.test(frame);

function whereThrown(error: unknown): string {
  const frame = framesOf(error).find(isUsers);
  return frame === undefined ? '' : ` at ${frame}`;
}

export const brief = (text: string): string => printable(text.replace(/\s*\n\s*/g, ' ').slice(0, 400));

export function thrownCause(error: unknown): string {
  if (error instanceof Mistake) return brief(`${error.message}${whereThrown(error)}`);
  const what = error instanceof Error ? `${error.name}: ${messageOf(error)}` : inspect(error);
  return `threw ${brief(what)}${printable(whereThrown(error))}`;
}

/** Whether a user's file has run on this thread. Until one has, whatever goes wrong on it is ours. */
export const userCode = { hasRun: false };

/** What to say of an error that nothing awaited, or undefined if it is our own. */
export function strayError(error: unknown): string | undefined {
  const frames = framesOf(error);
  if (!userCode.hasRun || (frames.some(isOurs) && !frames.some(isUsers))) return undefined;
  return `A timer or a promise left running by a strategy ${thrownCause(error)}`;
}
