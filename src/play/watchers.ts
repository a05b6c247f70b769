import type { Board } from '../games/game.js';
import { Count, type Watcher } from './game-loop.js';
import type { Table } from './table.js';

/** The time that one entrant took over a sample of its choices. */
export interface Timing {
  choices: number;
  seconds: number;
}

/** The seconds that this thread has spent on starting programs, which is no thought of theirs. */
export const starting = { seconds: 0 };

const thinkingClock = (): number => performance.now() / 1000 - starting.seconds;

export class Stopwatch implements Watcher {
  readonly timings: Timing[];
  private began = -1;

  constructor(private readonly table: Table) {
    this.timings = table.matchup.entrants.map(() => ({ choices: 0, seconds: 0 }));
  }

  beforeChoice(): void {
    this.began = thinkingClock();
  }

  beforeMove(board: Board): void {
    if (this.began < 0) return;
    const timing = this.timings[this.table.seating[board.player]];
    timing.seconds += thinkingClock() - this.began;
    timing.choices++;
    this.began = -1;
  }
}

/** Stops a game in which a user's strategy has thought for longer than its matchup allows. */
export function budgetWatcher(table: Table): Watcher | undefined {
  const { timeBudget } = table.matchup;
  if (timeBudget === undefined) return undefined;
  const spent = new Float64Array(table.seating.length);
  let [game, began] = [0, -1];
  return {
    beforeChoice(board) {
      if (game !== table.number) spent.fill(0);
      game = table.number;
      began = (table.guarded >> table.seating[board.player]) & 1 ? thinkingClock() : -1;
    },
    beforeMove({ player }) {
      if (began < 0) return;
      spent[player] += thinkingClock() - began;
      began = -1;
      if (spent[player] > timeBudget) table.stop(`thought for more than ${timeBudget} s in one game (--time-budget)`);
    },
  };
}

/** Follows who is alone at the front of the race, move by move, until it is won, and counts the decisive casts. */
export class LeadWatcher implements Watcher {
  /** The seats at the front before each move, a bit each. */
  private readonly fronts: number[] = [];

  /** A board for each move of a play. */
  private readonly boards: Board[] = [];
  private decisive = 0;
  private isCounted = false;

  constructor(private readonly table: Table) {}

  beforeCast(): void {
    this.isCounted = false;
  }

  /** The moves of a cast before its first choice were forced, so that choice has all of its ends before it. */
  beforeChoice(board: Board): void {
    if (this.isCounted) return;
    this.isCounted = true;
    let first: number | undefined;
    const differs = (key: number): boolean => {
      first ??= key;
      return key !== first;
    };
    if (this.someEnd(board, 0, differs)) this.decisive++;
  }

  /** Whether some way to play the dice ends in a position whose key passes the test. */
  private someEnd(board: Board, depth: number, test: (key: number) => boolean): boolean {
    this.boards[depth] ??= board.clone();
    const next = this.boards[depth];
    for (let move = 0; move < Math.max(1, board.count); move++) {
      board.copyTo(next);
      next.play(move);
      if (next.hasDice ? this.someEnd(next, depth + 1, test) : test(next.key())) return true;
    }
    return false;
  }

  beforeMove(board: Board): void {
    if (board.finished) return;
    let most = -1;
    let front = 0;
    for (let seat = 0; seat < board.players; seat++) {
      const progress = board.progress(seat);
      if (progress > most) front = 0;
      if (progress >= most) front |= 1 << seat;
      most = Math.max(most, progress);
    }
    this.fronts.push(front);
  }

  /** Adds its findings to the counts of the game just played. */
  finish(): void {
    const { board, counts, winner } = this.table;
    this.beforeMove(board);
    let changes = 0;
    let leader = 0;
    for (const front of this.fronts) {
      if ((front & (front - 1)) !== 0) continue;
      if (leader !== 0 && front !== leader) changes++;
      leader = front;
    }
    const atHalfTime = this.fronts[this.fronts.length >> 1];
    counts[Count.LeadChanges] = changes;
    counts[Count.Comebacks] = Number(winner >= 0 && (atHalfTime & (1 << winner)) === 0);
    counts[Count.DecisiveCasts] = this.decisive;
    this.fronts.length = this.decisive = 0;
  }
}

/** Several watchers as one. The first is the nearest in time to the strategy's call. */
export function together(...all: (Watcher | undefined)[]): Watcher | undefined {
  const watchers = all.filter((watcher) => watcher !== undefined);
  if (watchers.length < 2) return watchers[0];
  return {
    beforeCast(board, fall) {
      for (const watcher of watchers) watcher.beforeCast?.(board, fall);
    },
    beforeChoice(board, choice) {
      for (let index = watchers.length - 1; index >= 0; index--) watchers[index].beforeChoice?.(board, choice);
    },
    beforeMove(board, move) {
      for (const watcher of watchers) watcher.beforeMove?.(board, move);
    },
  };
}
