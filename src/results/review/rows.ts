// The options and the tables of `review`, as its users see them.
import type { MachineOptions } from '../../plan/options.js';
import type { MistakeKind } from '../../search/mistake-kinds.js';
import type { Bounds, RowContext } from '../rows.js';

/** The options of `review`. */
export interface ReviewOptions extends Omit<MachineOptions, 'queue'> {
  /** The label of the one strategy to judge. By default, all. */
  strategy?: string;
  /** The games to judge of each matchup. By default, as many as take some seconds. */
  games?: number | string;
  /** How many casts the judge searches; 2 by default. */
  depth?: number | string;
  /** `expert`, or a net that `train` wrote, to judge with. */
  net?: string;
  /** The level of the intervals. By default, the run's. */
  confidence?: number | string;
  /** The folder to write to. By default, the run's. */
  out?: string;
  /** Go on even if a strategy has changed since the run. */
  force?: boolean;
}

/** What some of a strategy's mistakes cost it. */
export interface Loss extends Bounds {
  strategy: string;
  games: number;
  /** How many of its choices the judge would have made otherwise, in all those games. */
  mistakes: number;
  /** The chance to win that they give away: the mean a game and seat. */
  chance_lost: number;
}

export interface StrategyReview extends Loss {
  /** The casts in which it had a choice. */
  choices: number;
  /** The judge's. */
  depth: number;
}

export interface MistakeResult extends Loss {
  kind: MistakeKind;
  /** This kind's part of all that the strategy gives away. */
  share: number;
}

/** One costly choice. */
export interface WorstChoice {
  strategy: string;
  matchup: number;
  /** The game's number in its matchup, the number of the cast's first move, and the mover's seat; all from 1. */
  number: number;
  move: number;
  seat: number;
  kind: MistakeKind;
  chance_lost: number;
  position: string;
  /** Such as `1,4,6`. */
  dice: string;
  /** The moves of each play, with spaces between them, and the mover's chance to win after it. */
  played: string;
  better: string;
  chance_played: number;
  chance_better: number;
  /** The command that shows it. */
  replay: string;
}

export interface ReviewRows {
  review: StrategyReview[];
  mistakes: MistakeResult[];
  worst: WorstChoice[];
}

/** What `review --json` prints: the rows of its CSV files. */
export type Review = { [Name in keyof ReviewRows]: (RowContext & ReviewRows[Name][number])[] } & {
  seed: string;
  /** The judge's. */
  depth: number;
};
