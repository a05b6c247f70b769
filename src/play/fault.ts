import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { messageOf } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';

/** A strategy's failure, as plain data, since thrown errors lose their fields between threads. */
export interface Fault {
  /** The strategy's label. */
  readonly strategy: string;
  /** What it did, to follow its label in a sentence. */
  readonly cause: string;
  /** The game's number in its matchup; absent if play had not begun. */
  readonly game?: number;
  readonly position?: string;
  readonly dice?: readonly number[];
}

/** Carries a fault out of a game. */
export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(`${fault.strategy} ${fault.cause}`);
  }
}

/** A fault already put into words. One that depends on timing `stops` the run even under `forfeit`. */
export class StrategyError extends Error {
  constructor(
    cause: string,
    readonly stops = false,
  ) {
    super(cause);
  }
}

const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));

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

const brief = (text: string): string => printable(text.replace(/\s*\n\s*/g, ' ').slice(0, 400));

export function thrownCause(error: unknown): string {
  if (error instanceof StrategyError) return brief(`${error.message}${whereThrown(error)}`);
  const what = error instanceof Error ? `${error.name}: ${messageOf(error)}` : inspect(error);
  return `threw ${brief(what)}${printable(whereThrown(error))}`;
}

export function returnedCause(value: unknown, count: number): string {
  if (value instanceof Promise) {
    // Left alone, its rejection would end the thread.
    value.catch(() => undefined);
    return 'returned a promise; a strategy must choose at once, without async';
  }
  return `returned ${brief(inspect(value, { depth: 1 }))}, which is not a move's index from 0 to ${count - 1}`;
}

/** Whether a user's file has run on this thread. Until one has, whatever goes wrong on it is ours. */
export const userCode = { hasRun: false };

/** What to say of an error that nothing awaited, or undefined if it is our own. */
export function strayError(error: unknown): string | undefined {
  const frames = framesOf(error);
  if (!userCode.hasRun || (frames.some(isOurs) && !frames.some(isUsers))) return undefined;
  return `A timer or a promise left running by a strategy ${thrownCause(error)}`;
}

export function faultSentence({ strategy, cause, position, dice }: Fault): string {
  const place = position === undefined ? '' : `\nPosition: ${position}   Dice: ${dice?.join()}`;
  return `The strategy ${quoted(strategy)} ${printable(cause)}${place}`;
}
