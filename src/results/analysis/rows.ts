import type { GameOptions } from '../../games/setup.js';
import type { MachineOptions, StrategyOption } from '../../plan/options.js';

/** The options of `analyze`. */
export interface AnalyzeOptions
  extends GameOptions,
    Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal' | 'onProgress' | 'onNotice'> {
  /** The position in the game's notation. */
  position: string;
  /** The dice to play. Without them, only each seat's chance is given. */
  dice?: readonly number[] | string;
  /** As for expectimax; 2 by default. */
  depth?: number | string;
  /** `expert`, or a net that `train` wrote, in place of the game's own. */
  net?: string;
  /** How many of the best plays to give; 10 by default. */
  top?: number | string;
  /** Also play each of them out this many times, on shared dice. */
  rollouts?: number | string;
  /** Who plays the rollouts, in every seat; expectimax at depth 1 by default. */
  strategy?: StrategyOption;
  /** Take the dice's luck out of the rollouts. */
  luckAdjust?: boolean;
  /** The seed of the rollouts. */
  seed?: string | number;
  /** The level of the rollouts' intervals; 0.95 by default. */
  confidence?: number | string;
}

/** How often a seat won when a position was played out. */
export interface RolloutResult {
  games: number;
  win_rate: number;
  ci_low: number;
  ci_high: number;
  /** Only with `luckAdjust`: the rate with its luck left in, and the plain rollouts that these were worth. */
  raw_win_rate?: number;
  effective_games?: number;
}

/** One way to play the dice. */
export interface AnalyzedPlay {
  /** Its moves, in order. */
  moves: readonly string[];
  /** The position that it leads to. */
  position: string;
  /** The mover's chance to win, by search. */
  chance: number;
  /** Each seat's. */
  chances: number[];
  /** The mover's result in the rollouts, and how far it is from the first play's on the same dice. */
  rollout?: RolloutResult & { difference: number; difference_low: number; difference_high: number };
}

/** What `analyze` finds. */
export interface Analysis {
  position: string;
  dice: number[];
  /** The seat to move, from 0. */
  player: number;
  /** Each seat's chance to win; with dice, after the best play. */
  chances: number[];
  /** The best plays, best first, out of `legalPlays` distinct ones. Empty without dice. */
  plays: AnalyzedPlay[];
  legalPlays: number;
  /** Each seat's result when there are rollouts but no dice. */
  rollouts?: RolloutResult[];
  /** The seed of the rollouts, if there were any, and the label of who played them. */
  seed?: string;
  strategy?: string;
}
