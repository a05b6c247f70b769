// What `run --dry-run` finds.
import type { Command } from '../plan/plan.js';
import type { Source } from '../play/matchup.js';

export type Code = Extract<Source, { kind: 'file' | 'program' }>;

/** It also has the columns that start every row of the tables. */
export interface ForecastRow {
  readonly [column: string]: unknown;
  readonly matchup: number;
  readonly command: Command;
  readonly entrants: readonly string[];
  readonly seats: readonly number[];
  /** Null if only a stopping rule ends it. */
  readonly games: number | null;
}

export interface Forecast {
  readonly seed: string;
  readonly code: readonly Code[];
  readonly matchups: readonly ForecastRow[];
  /** Both are null if a matchup has no ceiling. */
  readonly games: number | null;
  readonly seconds: number | null;
  /** How many cores the seconds are for. */
  readonly cores: number;
  readonly mayStopEarly: boolean;
}
