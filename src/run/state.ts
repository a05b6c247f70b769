import { ENGINE, VERSION } from '../base/version.js';
import { dealsOf, matchupsOf, type Plan, type PlannedMatchup, type Variant } from '../plan/plan.js';
import type { TuningState } from '../plan/tuning.js';
import type { Choices } from '../play/matchup.js';
import { emptyTally, type Tally } from '../play/tally.js';
import type { Transcript } from '../play/transcript.js';
import type { Timing } from '../play/watchers.js';
import type { Stop } from '../stats/stopping.js';

export const FORMAT = 3;

/** What is known of one matchup: always an unbroken prefix of its deals. */
export interface Totals {
  readonly tally: Tally;
  stop: Stop | null;
  /** For each entrant. The only part of a run that depends on the machine. */
  readonly timings: Timing[];
}

/** Consecutive bytes of a record file that belong to one matchup. The header belongs to matchup 0. */
export type Segment = [matchup: number, bytes: number];

/** What run.json holds of any job. docs/files.md describes it. */
export interface Stored {
  readonly format: typeof FORMAT;
  /** Present if the run began in format 1, which did not keep entrants apart. */
  readonly firstFormat?: 1;
  /** Present while the entrants still have the fingerprints that format 1 gave them. */
  fingerprintFormat?: 1;
  readonly version: string;
  readonly engine: number;
  /** Whether all is played and the tables have been written. */
  finished: boolean;
  plan: Plan;
  /** Where the run's folder was, if it has strategies that lie beside it. */
  home?: string;
  /** The way from the run's folder to the one that it was started in, where its repeat command's paths lead from. */
  began?: string;
  /** What users' strategies chose, by index of variant and entrant; null if a second instance chose otherwise. */
  behaviours?: { variant: number; entrant: number; choices: Choices | null }[];
}

export interface TuningRun extends Stored {
  readonly tuning: TuningState;
}

export interface RunState extends Stored {
  /** In order of matchup. */
  readonly totals: Totals[];
  /** For each record file, the bytes that the totals account for. */
  readonly records: Record<string, Segment[]>;
  /** For the entrants' pages of a finished contest, so that drawing them runs nobody's code. */
  lostGames?: LostGame[];
}

export interface LostGame {
  readonly loser: string;
  readonly game: Transcript;
}

export const isTuning = (state: Stored): state is TuningRun => 'tuning' in state;

export const newStored = (plan: Plan): Stored => ({
  format: FORMAT,
  version: VERSION,
  engine: ENGINE,
  finished: false,
  plan,
});

export function newRun(plan: Plan): RunState {
  const totals = matchupsOf(plan).map(({ matchup }) => ({
    tally: emptyTally(matchup.entrants.length),
    stop: null,
    timings: matchup.entrants.map(() => ({ choices: 0, seconds: 0 })),
  }));
  return { ...newStored(plan), totals, records: {} };
}

export function totalsOf(state: RunState, matchup: Pick<PlannedMatchup, 'number'>): Totals {
  return state.totals[matchup.number - 1];
}

export function hasEnded(state: RunState, variant: Variant, matchup: PlannedMatchup): boolean {
  const { stop, tally } = totalsOf(state, matchup);
  return stop !== null || tally.deals >= dealsOf(variant, matchup);
}

export function isPartial(state: RunState): boolean {
  return matchupsOf(state.plan).some(({ variant, matchup }) => !hasEnded(state, variant, matchup));
}
