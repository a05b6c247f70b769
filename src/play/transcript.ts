import type { Board, Game } from '../games/game.js';
import { type Fault, FaultError } from './fault.js';
import { Count, type Watcher } from './game-loop.js';
import type { Table } from './table.js';
import { FORFEIT } from './tally.js';
import { together } from './watchers.js';

/** One move of a game. */
export interface Step {
  /** The seat that moved, from 0. */
  readonly player: number;
  /** The position before the move, and the dice then in hand. */
  readonly position: string;
  readonly dice: readonly number[];
  /** How many legal moves there were. */
  readonly options: number;
  /** The move's name, `pass`, or `forfeit`. */
  readonly move: string;
}

/** One game, move by move. Seats count from 0. */
export interface Transcript {
  readonly matchup: number;
  readonly number: number;
  /** The label of the strategy in each seat. */
  readonly seating: readonly string[];
  readonly first: number;
  readonly winner: number | null;
  /** Where the game was played on: each seat's place from 1, or null if the casts ran out first. */
  readonly places?: readonly (number | null)[];
  readonly ending: string;
  readonly casts: number;
  readonly moves: readonly Step[];
  /** The last position. */
  readonly position: string;
  /** Present when a fault cut the game short. */
  readonly fault?: Fault;
}

/** The name of a `Table.ending`. */
export function endingName(game: Game, winner: number, ending: number): string {
  return winner < 0 ? 'unfinished' : [FORFEIT, ...game.endings][ending];
}

export class MoveRecorder implements Watcher {
  private steps: Step[] = [];

  beforeMove(board: Board, move: number): void {
    this.steps.push({
      player: board.player,
      position: board.position(),
      dice: board.dice(),
      options: board.count,
      move: move < 0 ? FORFEIT : board.name(move),
    });
  }

  /** The transcript of the game just played. */
  finish(table: Table): Transcript {
    const { board, matchup } = table;
    const moves = this.steps;
    this.steps = [];
    return {
      matchup: matchup.number,
      number: table.number,
      seating: Array.from(table.seating, (entrant) => matchup.entrants[entrant].label),
      first: table.first,
      winner: table.winner < 0 ? null : table.winner,
      ...(table.places && { places: table.places.bySeat }),
      ending: endingName(table.game, table.winner, table.ending),
      casts: table.counts[Count.Casts],
      moves,
      position: board.position(),
    };
  }
}

/** A choice at which a strategy is known to hang, and what to say of it. */
export interface Hang {
  readonly choice: number;
  readonly cause: string;
}

/** Plays one game, up to a fault or a known hang if there is one. */
export function transcribe(table: Table, number: number, hang?: Hang): Transcript {
  const recorder = new MoveRecorder();
  const stopper: Watcher = { beforeChoice: (_, choice) => choice === hang?.choice && table.stop(hang.cause) };
  table.watcher = together(recorder, stopper);
  table.seat(Math.floor((number - 1) / table.gamesPerDeal), (number - 1) % table.gamesPerDeal);
  try {
    table.play();
    return recorder.finish(table);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { ...recorder.finish(table), ending: 'fault', casts: 0, fault: error.fault };
  }
}
