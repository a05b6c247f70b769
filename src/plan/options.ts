// The library's options, as its users see them. option-table.ts says how each is read.
import type { GameOptions } from '../games/setup.js';
import type { Strategy } from '../play/strategy.js';
import type { StrategyParts } from '../strategy/spec.js';

/** A strategy as on the command line, the same in parts, or with `threads: 0` an object. */
export type StrategyOption = string | StrategyParts | Strategy;

/** The options of `createPool`. */
export type PoolOptions = Pick<MachineOptions, 'threads' | 'moveTimeout'>;

/** Threads that calls share. */
export interface Pool {
  /** Waits for the calls that have been made, and ends the threads. */
  close(): Promise<void>;
}

/** How far a run has come. */
export interface Progress {
  /** Games played, those before a `resume` included. */
  readonly games: number;
  /** Games planned, or null while a stopping rule has no ceiling. */
  readonly total: number | null;
  readonly gamesPerSecond: number;
  /** Null while matchups of another cost remain, or a stopping rule may end one early. */
  readonly secondsLeft: number | null;
  /** The matchup being played, from 1, and how many there are. */
  readonly matchup: number;
  readonly matchups: number;
}

/** Where and how games are played. None of these changes a result. */
export interface MachineOptions {
  /** By default, the cores available. With 0, games are played in the calling thread. */
  threads?: number | string;
  /** `auto`, the default, plays many games at once where it can. `scalar` plays one at a time. */
  engine?: 'auto' | 'scalar';
  /** Threads from `createPool`, in place of the call's own. */
  pool?: Pool;
  /** Seconds that a user's strategy may take over one choice; 10 by default. */
  moveTimeout?: number | string;
  /** The URL of a Redis or Valkey server, to have `ludolab worker` processes play the games. */
  queue?: string;
  /** False leaves out report.html and the charts. */
  report?: boolean;
  /** Stops the run. What was finished is stored, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called several times a second. */
  onProgress?: (progress: Progress) => void;
  /** Called with things worth knowing on the way, such as a queue that has no workers. */
  onNotice?: (notice: string) => void;
}

/** What a run keeps. */
export interface StorageOptions {
  /** The folder for the run's files. Without it, nothing is written. */
  out?: string;
  /** Replace a run that is already in `out`. */
  force?: boolean;
  /** The heading of the run's page. */
  title?: string;
  /** Also write games.csv, or games.csv and moves.jsonl. */
  record?: 'games' | 'moves';
}

/** What every command that starts a run takes. */
export interface PlayOptions extends GameOptions {
  /** Games for each matchup, 10,000 by default; with a stopping rule, the ceiling. */
  games?: number | string;
  /** By default a fresh one, which the results give. */
  seed?: string | number;
  /** The level of every interval and verdict; 0.95 by default. */
  confidence?: number | string;
  /** Play each matchup until its intervals reach no further than this on either side. */
  precision?: number | string;
  /** A game that reaches this many casts is unfinished; 100,000 by default. */
  maxCasts?: number | string;
  /** Whether a strategy's fault stops the run, loses it that game, or puts it out of a tournament, as for a folder. */
  onFault?: 'stop' | 'forfeit' | 'disqualify';
  /** The seconds that a user's strategy may think in one game. */
  timeBudget?: number | string;
  /** The megabytes that a user's strategy may use; 1,024 where a fault disqualifies. */
  memoryLimit?: number | string;
  /** Also measure lead changes, comebacks and decisive casts, which is slower. */
  leads?: boolean;
  /** Where every game starts, in the game's notation. It gives the number of players and the first mover. */
  position?: string;
  /** Play on after the first win, until every place is settled. */
  playOn?: boolean;
  /** Take the dice's luck out of every rate. The games are the same; it pays where the strategies are slow. */
  luckAdjust?: boolean;
  /** With `luckAdjust`, `expert` or a net that `train` wrote, to rate the luck in place of the game's own. */
  net?: string;
}

/** The options of `compare`. */
export interface CompareOptions extends PlayOptions, MachineOptions, StorageOptions {
  /** Two to four entrants. */
  strategies: readonly StrategyOption[];
  /** How many seats each entrant holds. By default, spare seats go to the last. */
  seats?: readonly number[] | string;
  /** The entrants sit in the order named, and do not rotate. */
  fixedSeats?: boolean;
  /** Stop once the first entrant's win rate is shown to be the first of these, or the second. */
  sprt?: readonly [number | string, number | string] | string;
  /** The chance that `sprt` wrongly accepts the higher rate; 0.05 by default. */
  alpha?: number | string;
  /** The chance that `sprt` wrongly accepts the lower rate; 0.05 by default. */
  beta?: number | string;
}

/** The options of `advantage`. */
export interface AdvantageOptions extends PlayOptions, MachineOptions, StorageOptions {
  /** The strategy in every seat; `random` by default. */
  strategy?: StrategyOption;
}

/** The options of `tournament`. */
export interface TournamentOptions extends PlayOptions, MachineOptions, StorageOptions {
  /** A folder stands for its entries. By default the four built-ins, with expectimax at depth 1. */
  strategies?: readonly StrategyOption[];
  /** Keep only the first entrant's matchups. */
  gauntlet?: boolean;
  /** Late entrants, whose matchups follow the others', as they do after `resume` with `add`. */
  add?: StrategyOption | readonly StrategyOption[];
}

/** The options of `tune`. */
export interface TuneOptions
  extends GameOptions,
    MachineOptions,
    Pick<CompareOptions, 'seats' | 'fixedSeats' | 'position' | 'seed' | 'confidence' | 'maxCasts' | 'out' | 'force'> {
  /** The strategy to tune. The parameters given with it are where the search begins. */
  strategy: StrategyOption;
  /** One opponent, or several to meet in turn. */
  against: StrategyOption | readonly StrategyOption[];
  /** Such as `fear=0..5`, or with a step `reach=1..6/1`. By default, every numeric parameter around its default. */
  range?: string | readonly string[];
  /** The budget of games, a million by default. */
  games?: number | string;
}

/** The options of `run`. Each overrides the file, as a flag does. */
export interface RunOptions extends Omit<CompareOptions, 'strategies'>, Pick<TournamentOptions, 'gauntlet' | 'add'> {}

/** The options of `resume`. */
export interface ResumeOptions extends MachineOptions {
  /** Extends each matchup to this many games. */
  games?: number | string;
  /** Goes on until the intervals are this narrow, in place of the run's stopping rule and ceiling. */
  precision?: number | string;
  /** New entrants for a tournament. */
  add?: StrategyOption | readonly StrategyOption[];
}

/** The options of `report`. */
export interface ReportOptions extends Pick<MachineOptions, 'report'> {
  /** Another level for the intervals and verdicts. */
  confidence?: number | string;
  /** Also gives the main tables for a paper, as `text`. */
  format?: 'markdown' | 'latex';
}

/** The options of `replay`. */
export interface ReplayOptions extends Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal'> {
  /** Go on even if a strategy has changed since the run. */
  force?: boolean;
  /** Also write the game's page: to `out`, or else into the run's folder. */
  html?: boolean;
  out?: string;
  /** The move that the page opens at, and its judge's depth and net. */
  move?: number | string;
  depth?: number | string;
  net?: string;
}
