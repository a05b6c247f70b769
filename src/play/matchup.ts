import type { Setup } from '../games/game.js';
import type { JudgeOptions } from './judge/judge.js';
import type { Params, Strategy } from './strategy.js';

export interface ProgramSource {
  readonly kind: 'program';
  readonly command: string;
  readonly folder: string;
  /** Absent for protocol 1. */
  readonly protocol?: 2;
  /** The Python file in `folder`, if that is what was named. Its interpreter is chosen when it starts. */
  readonly script?: string;
}

/** Where a strategy's code is. */
export type Source =
  | { readonly kind: 'built-in'; readonly name: string; readonly net?: string }
  | { readonly kind: 'file'; readonly path: string }
  | ProgramSource
  /** A policy in Python, or a person, for whose choices a game waits. */
  | { readonly kind: 'outside'; readonly name: string; readonly person?: true }
  | { readonly kind: 'object'; readonly strategy?: Strategy };

/** A strategy with its parameters, under the label that the results give it. */
export interface Entrant {
  readonly label: string;
  readonly source: Source;
  readonly params: Params;
  /** Changes when the code does. It does not depend on where the code is kept. */
  readonly fingerprint: string;
  /** Present if it is a program whose learning is turned on. */
  readonly learns?: true;
  /** Marks games that only look at the strategy, and count in no result. */
  readonly checking?: true;
  /** Entrants that differ in this share no module and no process, though they are otherwise the same. */
  readonly instance?: string;
  /** What it chose when the run began, for a worker to compare its own copy with. */
  readonly behaviour?: Behaviour;
}

/** The index of each move that a strategy chose, for each of a few fixed games. */
export type Choices = number[][];

export interface Behaviour {
  readonly setup: Setup;
  readonly choices: Choices;
  /** Those that it chose with, where it now plays with others, as a tuning's candidates do. */
  readonly params?: Params;
}

/** Whether the code is a user's, and can be loaded again. */
export function isOwnCode({ kind }: Source): boolean {
  return kind === 'file' || kind === 'program';
}

export const isPerson = (source: Source): boolean => source.kind === 'outside' && source.person === true;

export const hasOutsider = ({ entrants }: Pick<Matchup, 'entrants'>): boolean =>
  entrants.some(({ source }) => source.kind === 'outside');

export const learnersIn = ({ entrants }: Pick<Matchup, 'entrants'>): Entrant[] =>
  entrants.filter(({ learns }) => learns);

/** What tells one entrant from another, in whichever variants and matchups it plays. */
export function entrantKey({ label, source, params, instance }: Entrant): string {
  return JSON.stringify([label, source, params, instance]);
}

export interface Seating {
  /** How many seats each entrant holds. */
  readonly seats: readonly number[];
  /** The entrants sit in order, and do not rotate. */
  readonly fixedSeats?: true;
}

/** What a user's strategy is held to, and what comes of a fault. */
export interface Limits {
  readonly onFault: 'stop' | 'forfeit' | 'disqualify';
  /** Seconds of thought in one game. */
  readonly timeBudget?: number;
  /** Megabytes. */
  readonly memoryLimit?: number;
}

/** Those of a thread's task. */
export function limitsOf(task: object): Limits {
  const { matchup, limits } = task as { matchup?: Matchup; limits?: Limits };
  return matchup ?? limits ?? { onFault: 'stop' };
}

export const memoryCause = (megabytes: number): string => `used more than ${megabytes} MB of memory (--memory-limit)`;

/** Everything that decides the games of one matchup, as plain data that can go to another thread. */
export interface Matchup extends Seating, Limits {
  /** The matchup's number in its run. It names the games and does not change them. */
  readonly number: number;
  readonly seed: string;
  readonly key: string;
  readonly setup: Setup;
  readonly entrants: readonly Entrant[];
  /** Where every game starts, if not at the opening. */
  readonly position?: string;
  /** Whether a game goes on until every place is settled. */
  readonly playOn?: boolean;
  readonly maxCasts: number;
  /** Whether to follow who leads the race. */
  readonly leads: boolean;
  /** Who rates the dice's luck, if it is to be taken out. */
  readonly judge?: JudgeOptions;
  readonly gameSample?: string;
  /** Where an entrant learns: wins are also counted for each so many deals. */
  readonly period?: number;
}

/** A matchup that is no part of a run. */
export function plainMatchup(
  setup: Setup,
  entrants: readonly Entrant[],
  seats: readonly number[],
  rest: Pick<Matchup, 'seed' | 'key'> & Partial<Matchup>,
): Matchup {
  return { number: 1, setup, entrants, seats, maxCasts: 100_000, onFault: 'stop', leads: false, ...rest };
}

/** The same games, marked as only looking at the strategies, so that a program does not learn from them. */
export function forChecking(matchup: Matchup): Matchup {
  return { ...matchup, entrants: matchup.entrants.map((entrant) => ({ ...entrant, checking: true })) };
}

/** Matchups with the same text here cost about the same a game. */
export function costKind({ number, key, seed, entrants, ...rest }: Matchup): string {
  return JSON.stringify([rest, entrants.map(({ fingerprint, params }) => [fingerprint, params])]);
}

export function playersOf(seats: readonly number[]): number {
  return seats.reduce((sum, held) => sum + held, 0);
}

/** A deal is played once per rotation, unless the seats are fixed or one entrant holds them all. */
export function gamesPerDeal({ seats, fixedSeats }: Seating): number {
  return fixedSeats || seats.length === 1 ? 1 : playersOf(seats);
}
