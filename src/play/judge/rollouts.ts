import { type Fault, FaultError } from '../fault.js';
import type { Matchup } from '../matchup.js';
import type { Table } from '../table.js';
import { LuckWatcher } from './luck.js';

/** Deals in which each of several positions is played to the end on the same dice. */
export interface Rollouts {
  /** Its one entrant holds every seat. */
  readonly matchup: Matchup;
  readonly positions: readonly string[];
  readonly firstDeal: number;
  readonly deals: number;
}

export interface RolledGame {
  /** The seat that won, or -1. */
  readonly winner: number;
  /** Each seat's, in whole units, if the matchup asks for it. */
  readonly luck?: readonly number[];
}

/** For each deal, a game for each position; or the fault that stopped them. */
export interface RolledOut {
  readonly deals: RolledGame[][];
  readonly fault?: Fault;
}

export function playRollouts(table: Table, { matchup, positions, firstDeal, deals }: Rollouts): RolledOut {
  const luck = matchup.judge && new LuckWatcher(matchup.setup, matchup.judge);
  table.watcher = luck;
  const play = (deal: number, position: string, index: number): RolledGame => {
    table.seat(deal, 0);
    // Strategies tell one game from the next by its number.
    table.number = deal * positions.length + index + 1;
    table.board.load(position);
    table.play();
    return { winner: table.board.winner, luck: luck?.finish() };
  };
  try {
    return {
      deals: Array.from({ length: deals }, (_, deal) =>
        positions.map((position, index) => play(firstDeal + deal, position, index)),
      ),
    };
  } catch (error) {
    if (error instanceof FaultError) return { deals: [], fault: error.fault };
    throw error;
  }
}
