// Keeps track of calls to a game's own code, so that a throw or a hang there is blamed on the game, at its position.
import { RunError } from '../../base/errors.js';
import { Mistake } from '../../base/thrown.js';
import { makePosition } from './notation.js';
import type { GamePosition } from './position.js';

/** A game's own code has failed. No strategy is to blame, and nobody forfeits. */
export class GameError extends RunError {
  override name = 'GameError';
}

export const enum Asked {
  Moves,
  Play,
  Pass,
  HasWon,
  Impossible,
  Inputs,
}

const NAMES = ['moves', 'play', 'pass', 'hasWon', 'impossible', 'inputs'];

/** The call that this thread is in, or was last in. */
export const call = {
  /** Counts entries and exits, so it is odd inside a call. A watchdog may share it. */
  heartbeat: new Int32Array(1) as Int32Array,
  position: undefined as GamePosition | undefined,
  asked: Asked.Moves,
  /** How many changes the position had as the call began. */
  mark: 0,
};

export function enter(position: GamePosition, asked: Asked): void {
  call.heartbeat[0]++;
  call.position = position;
  call.asked = asked;
  call.mark = position.changes;
}

export function leave(): void {
  call.heartbeat[0]++;
}

/** Refuses the answer of a rule that goes on after it has returned. */
export function atOnce<Answer>(answer: Answer): Answer {
  if (!(answer instanceof Promise)) return answer;
  // What it does later is beside the point.
  answer.catch(() => undefined);
  throw new Mistake('returned a promise, but a rule must answer at once and cannot be async');
}

export function inCall(): boolean {
  return (call.heartbeat[0] & 1) === 1;
}

/** Ends the call in progress, and says what it did in which position. */
export function failedCall(cause: string): GameError {
  const position = call.position as GamePosition;
  if (inCall()) leave();
  position.undo(call.mark);
  position.open = false;
  const { layout, hand, supposed } = position;
  const why = supposed ? ', asked what could capture a piece that was put alone on its square' : '';
  return failure(layout.where, `its ${NAMES[call.asked]} ${cause}${why}`, makePosition(position, -1), hand);
}

export function failure(where: string, what: string, position: string, dice: readonly number[]): GameError {
  const cast = dice.length > 0 ? `   Dice: ${dice}` : '';
  return new GameError(`The game ${where} failed: ${what}.\nPosition: ${position}${cast}`);
}
