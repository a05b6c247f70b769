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
  /** False leaves out all measuring, and so `against` and `curve` are empty. */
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

/** How the net did against one built-in when it had had some of its training. */
export interface TrainedPoint extends TrainedAgainst {
  /** The games of self-play behind it then. */
  readonly played: number;
}

/** How one seat of the net did against itself, as it was after `since` games, in the others. */
export interface TrainedLately extends Omit<TrainedAgainst, 'opponent'> {
  readonly since: number;
  /** `level` if twice the games have surely gained under a point; or else `rising` if it has surely gained. */
  readonly trend: 'rising' | 'level' | 'unclear';
}

const POINT = 0.01;

/** Less than a doubling of the games gains little whatever more would, so it cannot show that a net is level. */
export function trendOf(
  { ci_low, ci_high }: Pick<TrainedAgainst, 'ci_low' | 'ci_high'>,
  players: number,
  doubled: boolean,
): TrainedLately['trend'] {
  if (doubled && ci_high !== null && ci_high < 1 / players + POINT) return 'level';
  return ci_low !== null && ci_low > 1 / players ? 'rising' : 'unclear';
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
  /** At each doubling of the games that this call came to, and at the end. */
  readonly curve: readonly TrainedPoint[];
  /** Since halfway, or since this call began if that was later. It is null if nothing was trained or measured. */
  readonly lately: TrainedLately | null;
}
