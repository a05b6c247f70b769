import type { Setup } from '../games/game.js';
import type { GameOptions } from '../games/setup.js';
import type { MachineOptions } from '../plan/options.js';

/** The options of `train`. */
export interface TrainOptions
  extends GameOptions,
    Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal' | 'onProgress' | 'onNotice'> {
  /** The net's file. Training goes on from one that is there. */
  out: string;
  /** The games of self-play in all; by default 50,000, or what the file was begun with. */
  games?: number | string;
  /** By default a fresh one, or the file's. */
  seed?: string | number;
  /** Start afresh, in place of what is in `out`. */
  force?: boolean;
  /** False leaves out the measuring at the end, and so `against` is empty. */
  measure?: boolean;
}

/** How one seat of the net, at depth 1, did against a built-in in the others. The interval is at 95%. */
export interface TrainedAgainst {
  readonly opponent: string;
  readonly games: number;
  /** Those that reached 10,000 casts, which nobody won. */
  readonly unfinished: number;
  readonly win_rate: number | null;
  readonly ci_low: number | null;
  readonly ci_high: number | null;
}

/** What `train` learnt, and how it then did. */
export interface Trained {
  readonly setup: Setup;
  readonly file: string;
  readonly seed: string;
  /** The games of self-play behind the net. */
  readonly games: number;
  readonly inputs: number;
  readonly hidden: number;
  /** The strategy that plays with it. */
  readonly spec: string;
  readonly against: readonly TrainedAgainst[];
}
