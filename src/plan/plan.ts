import type { Setup } from '../games/game.js';
import type { Recording } from '../play/batch.js';
import { type Entrant, gamesPerDeal, learnersIn, type Matchup, type Seating } from '../play/matchup.js';
import type { StopRule } from '../stats/stopping.js';
import type { Disqualified } from './disqualify.js';
import { judgeOf } from './judge.js';
import { type OptionsIn, pickOptions } from './read-options.js';

export { LIMITS } from './limits.js';

export const COMMANDS = ['compare', 'advantage', 'tournament'] as const;
export type Command = (typeof COMMANDS)[number];

/** A matchup as the plan lists it. `matchupOf` adds what it shares with the rest of its variant. */
export interface PlannedMatchup extends Seating {
  /** From 1, and unique across the run. */
  readonly number: number;
  /** What its dice are drawn from, together with the seed. */
  readonly key: string;
  /** Indexes into the variant's entrants. */
  readonly entrants: readonly number[];
}

/** The values that a sweep gave one variant, by key, such as `rules.safe`. */
export type Swept = Readonly<Record<string, string | number | boolean>>;

/** One command with everything settled. A plain command is one variant; a sweep has one for each combination. */
export interface Variant extends OptionsIn<'variant' | 'matchup'> {
  readonly command: Command;
  /** The name of its experiment in a file with several, or empty. Variants of one experiment are compared. */
  readonly experiment: string;
  readonly swept: Swept;
  readonly setup: Setup;
  readonly entrants: readonly Entrant[];
  readonly matchups: readonly PlannedMatchup[];
  /** With one, `games` is the ceiling. */
  readonly stop: StopRule | null;
  /** With `luckAdjust`, the fingerprint of the net that rates the luck. */
  readonly luckNet?: string;
  /** For a user's game, a digest of how a few fixed games went when the run began. */
  readonly gameSample?: string;
  /** Present in a contest: a tournament of a folder, or one in which a fault disqualifies. */
  readonly disqualified?: readonly Disqualified[];
}

/** All that decides the results of a run. It is stored in run.json. */
export interface Plan {
  readonly title?: string;
  readonly seed: string;
  readonly variants: readonly Variant[];
  readonly record: Recording;
  /** The words after `ludolab` that repeat the run. */
  readonly repeat: readonly string[];
  /** Where one command cannot: the flags of each `resume` that must follow it. */
  readonly resumes?: readonly (readonly string[])[];
}

export function dealsOf(variant: Variant, matchup: Seating): number {
  return Math.ceil(variant.games / gamesPerDeal(matchup));
}

const PERIODS = 20;

/** Where an entrant learns, the deals behind each point of its curve. */
export function periodOf(variant: Variant, matchup: Seating): number | undefined {
  return learnersIn(variant).length > 0 ? Math.ceil(dealsOf(variant, matchup) / PERIODS) : undefined;
}

export function matchupOf(variant: Variant, { entrants, ...planned }: PlannedMatchup): Matchup {
  const seated = entrants.map((index) => variant.entrants[index]);
  const { setup, gameSample } = variant;
  return {
    ...planned,
    setup,
    entrants: seated,
    ...pickOptions(variant, 'matchup'),
    judge: judgeOf(variant),
    period: periodOf(variant, planned),
    ...(gameSample && { gameSample }),
  };
}

/** Every matchup of a plan with its variant, in order of number. */
export function matchupsOf(plan: Plan): { variant: Variant; matchup: PlannedMatchup }[] {
  return plan.variants.flatMap((variant) => variant.matchups.map((matchup) => ({ variant, matchup })));
}
