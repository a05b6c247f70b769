// What `--dry-run` gives, as its users see it.
import type { Command } from '../plan/plan.js';
import type { Source } from '../play/matchup.js';

/** With this option, a function plays only a short trial, writes nothing, and resolves to an estimate. */
export interface DryRun {
  dryRun: true;
}

/** What a review, a training or rollouts would take. */
export interface Cost {
  readonly games: number;
  readonly seconds: number;
  /** How many cores the seconds are for. */
  readonly cores: number;
}

export type Code = Extract<Source, { kind: 'file' | 'program' }>;

/** It also has the columns that start every row of the tables. */
export interface ForecastRow {
  readonly [column: string]: unknown;
  readonly matchup: number;
  readonly command: Command;
  readonly entrants: readonly string[];
  readonly seats: readonly number[];
  /** Those left to play; null if only an SPRT ends it. */
  readonly games: number | null;
}

/** What a run would start and play, and for how long. */
export interface Forecast {
  readonly seed: string;
  readonly code: readonly Code[];
  readonly matchups: readonly ForecastRow[];
  /** Both are null if an SPRT has no ceiling. */
  readonly games: number | null;
  readonly seconds: number | null;
  /** How many cores the seconds are for. */
  readonly cores: number;
  readonly mayStopEarly: boolean;
  /** Whether the games are an estimate, as they are for a precision, and not the most that it can take. */
  readonly gamesEstimated: boolean;
}
