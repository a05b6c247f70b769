// What `tune` gives, as its users see it.
import type { Range } from '../../plan/ranges.js';
import type { Params } from '../../play/strategy.js';
import type { Bounds } from '../rows.js';

/** The parameters that were found and the defaults, on the same fresh dice. Rates are per seat. */
export interface Confirmation extends Bounds {
  /** Null for the mean of several opponents. */
  opponent: string | null;
  /** Those that each of the two played. */
  games: number;
  win_rate: number;
  default_win_rate: number;
  default_ci_low: number;
  default_ci_high: number;
  /** The win rate less that of the defaults. */
  gain: number;
  gain_low: number;
  gain_high: number;
  p_value: number;
  verdict: 'better' | 'worse' | 'undecided';
  fair_share: number;
  confidence: number;
}

/** Where the search had one parameter after a generation. It tried most candidates between `low` and `high`. */
export interface PathPoint {
  generation: number;
  parameter: string;
  value: number;
  low: number;
  high: number;
}

/** What `tune` finds. */
export interface Tuning {
  seed: string;
  /** Whether it was cut short. `best` is then the best so far, and has no confirmation. */
  partial: boolean;
  strategy: string;
  against: string[];
  games: number;
  ranges: Range[];
  /** The parameters that it began with. */
  defaults: Params;
  /** Where the search ended, which the confirmation is of. */
  found: Params;
  /** The same, unless the defaults won more on the fresh dice: then those. */
  best: Params;
  /** The parameters that were found at an end of their range. `limit` says if the strategy takes nothing beyond it. */
  atEnds: { parameter: string; end: 'low' | 'high'; limit: boolean | null }[];
  /** The strategy with the best parameters, to paste into any command. */
  spec: string;
  confirmation: Confirmation | null;
  /** The confirmation against each opponent. */
  opponents: Confirmation[];
  /** The games of the confirmation, of the best parameters or the defaults, that reached `maxCasts`. */
  unfinished: number;
  path: PathPoint[];
}
