import type { Setup } from '../games/game.js';
import type { Recording } from '../play/batch.js';
import { type Entrant, gamesPerDeal, type Matchup } from '../play/matchup.js';
import type { StopRule } from '../stats/stopping.js';

export const COMMANDS = ['compare', 'advantage', 'tournament'] as const;
export type Command = (typeof COMMANDS)[number];

/** A matchup as the plan lists it. `matchupOf` adds what it shares with the rest of its variant. */
export interface PlannedMatchup {
  /** From 1, and unique across the run. */
  readonly number: number;
  /** What its dice are drawn from, together with the seed. */
  readonly key: string;
  /** Indexes into the variant's entrants, and how many seats each holds. */
  readonly entrants: readonly number[];
  readonly seats: readonly number[];
}

/** The values that a sweep gave one variant, by key, such as `rules.safe`. */
export type Swept = Readonly<Record<string, string | number | boolean>>;

/** One command with everything settled. A plain command is one variant; a sweep has one for each combination. */
export interface Variant {
  readonly command: Command;
  /** The name of its experiment in a file with several, or empty. Variants of one experiment are compared. */
  readonly experiment: string;
  readonly swept: Swept;
  readonly setup: Setup;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly gauntlet: boolean;
  readonly matchups: readonly PlannedMatchup[];
  /** The games asked of each matchup; with a stopping rule, the ceiling. */
  readonly games: number;
  readonly stop: StopRule | null;
  readonly confidence: number;
  readonly maxCasts: number;
  readonly onFault: Matchup['onFault'];
  readonly leads: boolean;
}

/** All that decides the results of a run. It is stored in run.json. */
export interface Plan {
  readonly seed: string;
  readonly variants: readonly Variant[];
  readonly record: Recording;
  /** The words after `ludolab` that repeat the run. */
  readonly repeat: readonly string[];
}

export const LIMITS = {
  games: 1e12,
  maxCasts: 1e7,
  entrants: 100,
  matchups: 20_000,
  threads: 256,
  seedLength: 1000,
} as const;

export function dealsOf(variant: Variant, matchup: PlannedMatchup): number {
  return Math.ceil(variant.games / gamesPerDeal(matchup.seats));
}

export function matchupOf(variant: Variant, { number, key, entrants, seats }: PlannedMatchup): Matchup {
  const { seed, setup, maxCasts, onFault, leads } = variant;
  return {
    number,
    seed,
    key,
    setup,
    entrants: entrants.map((index) => variant.entrants[index]),
    seats,
    maxCasts,
    onFault,
    leads,
  };
}

/** Every matchup of a plan with its variant, in order of number. */
export function matchupsOf(plan: Plan): { variant: Variant; matchup: PlannedMatchup }[] {
  return plan.variants.flatMap((variant) => variant.matchups.map((matchup) => ({ variant, matchup })));
}
