import { inspect } from 'node:util';
import { RunError } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import { brief, Mistake } from '../base/thrown.js';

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

/** Carries a fault out of a game, or out of the job that it stops. */
export class FaultError extends RunError {
  constructor(
    readonly fault: Fault,
    readonly matchup?: number,
  ) {
    super(faultSentence(fault));
  }
}

/** A result that came without a fault. */
export function faultless<Result extends { readonly fault?: Fault }>(result: Result, matchup?: number): Result {
  if (result.fault !== undefined) throw new FaultError(result.fault, matchup);
  return result;
}

/** A fault already put into words. One that depends on timing `stops` the run even under `forfeit`. */
export class StrategyError extends Mistake {
  constructor(
    cause: string,
    readonly stops = false,
  ) {
    super(cause);
  }
}

export function returnedCause(value: unknown, count: number): string {
  if (value instanceof Promise) {
    // Left alone, its rejection would end the thread.
    value.catch(() => undefined);
    return 'returned a promise; a strategy must choose at once, without async';
  }
  return `returned ${brief(inspect(value, { depth: 1 }))}, which is not a move's index from 0 to ${count - 1}`;
}

export function faultSentence({ strategy, cause, position, dice }: Fault): string {
  const place = position === undefined ? '' : `\nPosition: ${position}   Dice: ${dice?.join()}`;
  return `The strategy ${quoted(strategy)} ${printable(cause)}${place}`;
}
