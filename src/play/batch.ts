import { type Fault, FaultError } from './fault.js';
import { Count } from './game-loop.js';
import { LuckWatcher } from './judge/luck.js';
import { LuckScorer } from './judge/luck-tally.js';
import type { Matchup } from './matchup.js';
import { PlaceCounter } from './places.js';
import { type PlayedGame, Scorer } from './scorer.js';
import type { Table } from './table.js';
import { type Counts, countOne, emptyTally, type Tally } from './tally.js';
import { MoveRecorder } from './transcript.js';
import { budgetWatcher, LeadWatcher, Stopwatch, type Timing, together } from './watchers.js';

export type Recording = 'none' | 'games' | 'moves';

/** Consecutive deals of one matchup. */
export interface Batch {
  readonly matchup: Matchup;
  readonly firstDeal: number;
  readonly deals: number;
  readonly record: Recording;
  /** Play one game at a time, even where lanes could play. */
  readonly scalar?: true;
}

/** The numbers that `BatchResult.games` holds for each game. */
export const enum GameField {
  /** The entrant in each seat, two bits a seat. */
  Seating,
  First,
  Winner,
  Casts,
  Ending,
  Length,
}

export interface BatchResult {
  /** The whole deals played: all of them, unless there is a fault. */
  readonly tally: Tally;
  readonly seconds: number;
  readonly timings: Timing[];
  /** Empty unless recorded. */
  readonly games: readonly number[] | Int32Array;
  readonly moves: string;
  /** Present if lanes played. They time no choices. */
  readonly lanes?: true;
  readonly fault?: Fault;
}

export function faultedBatch({ matchup }: Batch, fault: Fault): BatchResult {
  const timings = matchup.entrants.map(() => ({ choices: 0, seconds: 0 }));
  return { tally: emptyTally(matchup.entrants.length), seconds: 0, timings, games: [], moves: '', fault };
}

/** Reading the clock costs more than a fast strategy's choice, so only one deal in so many is timed, and a batch's last. */
const TIMED = { every: 1024, last: 8 };

export function playBatch(table: Table, { firstDeal, deals, record }: Batch): BatchResult {
  const began = performance.now();
  const scorer = new Scorer(table);
  const stopwatch = new Stopwatch(table);
  const leads = table.matchup.leads ? new LeadWatcher(table) : undefined;
  const recorder = record === 'moves' ? new MoveRecorder() : undefined;
  const { judge, setup, entrants, period } = table.matchup;
  const luck = judge && {
    watcher: new LuckWatcher(setup, judge),
    scorer: new LuckScorer(entrants.length, setup.players),
  };
  const places = table.matchup.playOn ? new PlaceCounter(table.matchup) : undefined;
  const starts: Counts | undefined = table.matchup.fixedSeats && {};
  const budget = budgetWatcher(table);
  const untimed = together(budget, leads, recorder, luck?.watcher);
  const timed = together(stopwatch, budget, leads, recorder, luck?.watcher);
  const periods: Record<string, Counts> = {};
  const forfeits: number[] = [];
  const games: number[] = [];
  const moves: string[] = [];
  const whole = { forfeits: 0, games: 0 };
  let fault: Fault | undefined;
  try {
    for (let deal = 0; deal < deals; deal++) {
      // Counted from the end, where the code is warmest.
      const left = deals - 1 - deal;
      table.watcher = left < TIMED.last || left % TIMED.every === 0 ? timed : untimed;
      for (let rotation = 0; rotation < table.gamesPerDeal; rotation++) {
        table.seat(firstDeal + deal, rotation);
        table.play();
        leads?.finish();
        scorer.addGame(table);
        luck?.scorer.addGame(table, luck.watcher.finish(), 2 * table.counts[Count.Casts] > table.maxCasts);
        if (table.places) places?.addGame(table.places, table.seating);
        if (table.forfeited !== 0) forfeits.push(...table.seating.filter((_, seat) => table.forfeited & (1 << seat)));
        if (record !== 'none') recordGame(table, games, games.length);
        if (recorder !== undefined) moves.push(`${JSON.stringify(recorder.finish(table))}\n`);
      }
      if (period !== undefined) {
        const number = Math.floor((firstDeal + deal) / period);
        periods[number] ??= {};
        countOne(periods[number], scorer.winsOfDeal());
      }
      scorer.endDeal();
      luck?.scorer.endDeal();
      places?.endDeal();
      if (starts) countOne(starts, table.first);
      whole.forfeits = forfeits.length;
      whole.games += table.gamesPerDeal;
    }
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    fault = error.fault;
  }
  const faults = table.matchup.entrants.map(() => 0);
  for (const entrant of forfeits.slice(0, whole.forfeits)) faults[entrant]++;
  return {
    tally: {
      ...scorer.tally(faults),
      ...(whole.games > 0 && starts && { starts }),
      ...(period !== undefined && { periods }),
      ...(whole.games > 0 && places && { places: places.tally }),
      ...(whole.games > 0 && luck && { luck: luck.scorer.tally() }),
    },
    seconds: (performance.now() - began) / 1000,
    timings: stopwatch.timings,
    games: games.slice(0, whole.games * GameField.Length),
    moves: moves.slice(0, whole.games).join(''),
    ...(fault && { fault }),
  };
}

export function recordGame(game: PlayedGame, games: number[] | Int32Array, at: number): void {
  let seating = 0;
  for (let seat = 0; seat < game.seating.length; seat++) seating |= game.seating[seat] << (2 * seat);
  games[at + GameField.Seating] = seating;
  games[at + GameField.First] = game.first;
  games[at + GameField.Winner] = game.winner;
  games[at + GameField.Casts] = game.counts[Count.Casts];
  games[at + GameField.Ending] = game.ending;
}
