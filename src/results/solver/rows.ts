import type { Setup } from '../../games/game.js';
import type { GameOptions } from '../../games/setup.js';
import type { MachineOptions, StrategyOption } from '../../plan/options.js';

/** How far the solver has come. */
export interface SolveProgress {
  /** The positions found so far. */
  readonly positions: number;
  /** The most that the solver takes. */
  readonly limit: number;
  /** The sweeps over all of them, which begin once all are found. */
  readonly sweeps: number;
  /** The most that the last sweep moved a chance. */
  readonly change: number;
  /** How far apart the lower and upper bounds of a chance still are. It is settled once that is below `goal`. */
  readonly gap: number;
  readonly goal: number;
}

/** The options of `solve`. */
export interface SolveOptions
  extends GameOptions,
    Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal' | 'onNotice'> {
  /** None for perfect play, one for both seats, or two. */
  strategies?: readonly StrategyOption[];
  /** Where to start, in the game's notation. By default, the opening position. */
  position?: string;
  /** Called several times a second, unless `threads` is 0. */
  onProgress?: (progress: SolveProgress) => void;
}

/** One of two strategies' exact chances. */
export interface ExactStanding {
  readonly strategy: string;
  /** With each strategy as likely to move first. */
  readonly win_rate: number;
  readonly moving_first: number;
  readonly moving_second: number;
}

/** What `solve` finds. Chances are bounded from both sides, and rounded to eight places, of which six are sure. */
export interface ExactResults {
  readonly setup: Setup;
  readonly position?: string;
  /** The labels of the strategies named. */
  readonly strategies: readonly string[];
  /** The unfinished positions, with a cast due, that play can reach. */
  readonly positions: number;
  /** The first mover's chance to win. */
  readonly firstMover: number;
  /** The share of games that never end, which nobody wins. */
  readonly neverEnds: number;
  /** Present when two strategies are named. */
  readonly standings?: readonly ExactStanding[];
}
