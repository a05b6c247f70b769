// The library's functions: the commands, with the types that its users see.

import type {
  AdvantageOptions,
  CompareOptions,
  MachineOptions,
  RunOptions,
  StrategyOption,
  TournamentOptions,
  TuneOptions,
} from '../plan/options.js';
import type { Transcript } from '../play/transcript.js';
import type { Analysis, AnalyzeOptions } from '../results/analysis/rows.js';
import type { Cost, DryRun, Forecast } from '../results/dry-run.js';
import type { Review, ReviewOptions } from '../results/review/rows.js';
import type { Results } from '../results/rows.js';
import type { ExactResults, SolveOptions } from '../results/solver/rows.js';
import type { Trained, TrainOptions } from '../results/trained.js';
import type { Tuning } from '../results/tuning/rows.js';
import type { CheckOptions, GameCheck, StrategyCheck } from '../run/checks/findings.js';
import * as commands from './commands.js';
import { resultsIn } from './outcome.js';

/** Which of two to four strategies is stronger at one table? */
export function compare(options: CompareOptions & DryRun): Promise<Forecast>;
export function compare(options: CompareOptions): Promise<Results>;
export async function compare(options: CompareOptions): Promise<Results | Forecast> {
  return resultsIn(await commands.start('compare', options));
}

/** What is moving first worth, with one strategy in every seat? */
export function advantage(options: AdvantageOptions & DryRun): Promise<Forecast>;
export function advantage(options?: AdvantageOptions): Promise<Results>;
export async function advantage(options: AdvantageOptions = {}): Promise<Results | Forecast> {
  return resultsIn(await commands.start('advantage', options));
}

/** How do the strategies rank when every set of them meets? */
export function tournament(options: TournamentOptions & DryRun): Promise<Forecast>;
export function tournament(options?: TournamentOptions): Promise<Results>;
export async function tournament(options: TournamentOptions = {}): Promise<Results | Forecast> {
  return resultsIn(await commands.start('tournament', options));
}

/**
 * Plays the experiments of a YAML or JSON file, and with them any code that it names.
 * Nothing is written unless the file or the options give `out`.
 */
export function run(file: string, options: RunOptions & DryRun): Promise<Forecast>;
export function run(file: string, options?: RunOptions): Promise<Results>;
export async function run(file: string, options: RunOptions = {}): Promise<Results | Forecast> {
  return resultsIn(await commands.runFile(file, options));
}

/** Which of a strategy's parameters are best against some opponents? */
export function tune(options: TuneOptions & DryRun): Promise<Forecast>;
export function tune(options: TuneOptions): Promise<Tuning>;
export async function tune(options: TuneOptions): Promise<Results | Tuning | Forecast> {
  return resultsIn(await commands.start('tune', options));
}

/** The options of `resume`. */
export interface ResumeOptions extends MachineOptions {
  /** Extends each matchup to this many games. */
  games?: number | string;
  /** Goes on until the intervals are this narrow, in place of the run's stopping rule and ceiling. */
  precision?: number | string;
  /** New entrants for a tournament. */
  add?: StrategyOption | readonly StrategyOption[];
}

/** Finishes or extends the run in a folder. For a folder that `tune` wrote, what it resolves to is a `Tuning`. */
export function resume(folder: string, options: ResumeOptions & DryRun): Promise<Forecast>;
export function resume(folder: string, options?: ResumeOptions): Promise<Results>;
export async function resume(folder: string, options: ResumeOptions = {}): Promise<Results | Tuning | Forecast> {
  return resultsIn(await commands.resume(folder, options));
}

/** The options of `report`. */
export interface ReportOptions extends Pick<MachineOptions, 'report'> {
  /** Another level for the intervals and verdicts. */
  confidence?: number | string;
  /** Also gives the main tables for a paper, as `text`. */
  format?: 'markdown' | 'latex';
}

/** Writes a stored run's tables and page again, from run.json alone. */
export async function report(folder: string, options: ReportOptions = {}): Promise<Results & { text?: string }> {
  return resultsIn(await commands.report(folder, options));
}

/** The options of `replay`. */
export interface ReplayOptions extends Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal'> {
  /** Go on even if a strategy has changed since the run. */
  force?: boolean;
  /** Also write the game's page: to `out`, or else into the run's folder. */
  html?: boolean;
  out?: string;
  /** The move that the page opens at, and its judge's depth and net. */
  move?: number | string;
  depth?: number | string;
  net?: string;
}

/** Plays one game of a stored run again. `game` is `MATCHUP:NUMBER`, or the number alone if there is one matchup. */
export async function replay(folder: string, game: string | number, options: ReplayOptions = {}): Promise<Transcript> {
  return resultsIn(await commands.replay(folder, game, options));
}

/** Has expectimax judge the choices in a stored run's games, and writes the review into the run's folder. */
export function review(folder: string, options: ReviewOptions & DryRun): Promise<Cost>;
export function review(folder: string, strategy: string | undefined, options: ReviewOptions & DryRun): Promise<Cost>;
export function review(folder: string, options?: ReviewOptions): Promise<Review>;
export function review(folder: string, strategy: string | undefined, options?: ReviewOptions): Promise<Review>;
export async function review(
  folder: string,
  second?: string | ReviewOptions,
  third?: ReviewOptions,
): Promise<Review | Cost> {
  const options = typeof second === 'string' ? { ...third, strategy: second } : (second ?? third ?? {});
  return resultsIn(await commands.review(folder, options));
}

/** Ranks the plays of a position by chance to win, or without dice gives each seat's chance. */
export function analyze(options: AnalyzeOptions & DryRun): Promise<Cost>;
export function analyze(options: AnalyzeOptions): Promise<Analysis>;
export async function analyze(options: AnalyzeOptions): Promise<Analysis | Cost> {
  return resultsIn(await commands.analyze(options));
}

/** The exact chances of a small game for two: under perfect play, or between strategies. */
export async function solve(options: SolveOptions = {}): Promise<ExactResults> {
  return resultsIn(await commands.solve(options));
}

/** Learns a net by self-play, or goes on with the one in `out`, and measures it against the built-ins. */
export function train(options: TrainOptions & DryRun): Promise<Cost>;
export function train(options: TrainOptions): Promise<Trained>;
export async function train(options: TrainOptions): Promise<Trained | Cost> {
  return resultsIn(await commands.train(options));
}

/** Is a strategy sound, or without one, a game? */
export function check(options: CheckOptions & { strategy: string }): Promise<StrategyCheck>;
export function check(options: CheckOptions): Promise<GameCheck>;
export async function check(options: CheckOptions): Promise<StrategyCheck | GameCheck> {
  return resultsIn(await commands.check(options));
}
