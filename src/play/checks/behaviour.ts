// What a strategy chooses in a few fixed games. No reading of its code can tell as surely that it has changed.
import type { Board, Setup } from '../../games/game.js';
import { FaultError } from '../fault.js';
import { type Choices, type Entrant, type Matchup, plainMatchup } from '../matchup.js';
import type { Table } from '../table.js';
import { budgetWatcher, together } from '../watchers.js';

export const BEHAVIOUR_GAMES = 10;
const MOST_CASTS = 2000;

export interface BehaviourRequest {
  readonly entrant: Entrant;
  readonly setup: Setup;
  readonly games: number;
  /** Whether a fault ends only its own game. */
  readonly forfeits?: boolean;
  readonly timeBudget?: number;
  /** The choices to ask for again. A game ends with them, or at the first that differs. */
  readonly along?: Choices;
  /** Plays the last game first, which shows up a strategy that learns. */
  readonly backwards?: boolean;
}

export interface Observed {
  readonly choices: Choices;
  /** The cause of the first fault. */
  readonly fault?: string;
}

export const RANDOM: Entrant = { label: '', source: { kind: 'built-in', name: 'random' }, params: {}, fingerprint: '' };

/** The entrant against `random`, with dice and draws that depend on nothing else. Stored runs rely on these games. */
export function behaviourMatchup({ entrant, setup, timeBudget }: BehaviourRequest): Matchup {
  const games = { number: 0, seed: 'behaviour', key: '', maxCasts: MOST_CASTS, timeBudget };
  return plainMatchup(setup, [entrant, RANDOM], [1, setup.players - 1], games);
}

class Enough extends Error {}

export function observe(table: Table, request: BehaviourRequest): Observed {
  const { along, backwards, forfeits } = request;
  const games = Array.from({ length: request.games }, (_, game) => game);
  const choices: number[][] = [];
  let fault: string | undefined;
  const isAsked = (board: Board): boolean => board.count > 1 && table.seating[board.player] === 0;
  for (const game of backwards ? games.reverse() : games) {
    const made: number[] = [];
    const stored = along?.[game];
    const isOver = (): boolean =>
      stored !== undefined && (made.length === stored.length || made.at(-1) !== stored[made.length - 1]);
    choices[game] = made;
    table.watcher = together(budgetWatcher(table), {
      beforeChoice(board) {
        if (isAsked(board) && isOver()) throw new Enough();
      },
      beforeMove(board, move) {
        if (isAsked(board)) made.push(move);
      },
    });
    table.seat(game, game % table.gamesPerDeal);
    try {
      table.play();
    } catch (error) {
      if (error instanceof Enough) continue;
      if (!(error instanceof FaultError)) throw error;
      fault ??= error.fault.cause;
      if (!forfeits) break;
    }
  }
  return { choices, ...(fault !== undefined && { fault }) };
}
