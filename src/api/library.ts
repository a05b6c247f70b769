// The library's functions. Each loads its work when called, because every strategy imports the package.

import type {
  AdvantageOptions,
  CompareOptions,
  MachineOptions,
  RunOptions,
  StrategyOption,
  TournamentOptions,
  TuneOptions,
} from '../plan/options.js';
import type { Command } from '../plan/plan.js';
import { readOptions } from '../plan/read-options.js';
import type { Transcript } from '../play/transcript.js';
import type { Analysis, AnalyzeOptions } from '../results/analysis/rows.js';
import type { Cost, DryRun, Forecast } from '../results/dry-run.js';
import type { ExactResults, SolveOptions } from '../results/exact.js';
import type { Review, ReviewOptions } from '../results/review/rows.js';
import type { Results } from '../results/rows.js';
import type { Trained, TrainOptions } from '../results/trained.js';
import type { Tuning } from '../results/tuning/rows.js';
import type { StoredOutcome } from './stored.js';

async function settled(outcome: StoredOutcome): Promise<Results | Tuning> {
  if (outcome.failure !== undefined) throw outcome.failure.error;
  if ('tuning' in outcome) return outcome.tuning;
  const { study, text } = outcome;
  return { ...(await import('../results/study.js')).resultsOf(study), ...(text !== undefined && { text }) };
}

async function start(command: Command | 'run', options: unknown, file?: string): Promise<Results | Forecast> {
  const request =
    command === 'run'
      ? (await import('../plan/file/request.js')).fileRequest(file, options)
      : (await import('../plan/request.js')).commandRequest(command, options);
  if (request.options.dryRun) return (await import('./dry-run.js')).forecast(request);
  return (await settled(await (await import('./play.js')).startRun(request))) as Results;
}

/** Which of two to four strategies is stronger at one table? */
export function compare(options: CompareOptions & DryRun): Promise<Forecast>;
export function compare(options: CompareOptions): Promise<Results>;
export function compare(options: CompareOptions): Promise<Results | Forecast> {
  return start('compare', options);
}

/** What is moving first worth, with one strategy in every seat? */
export function advantage(options: AdvantageOptions & DryRun): Promise<Forecast>;
export function advantage(options?: AdvantageOptions): Promise<Results>;
export function advantage(options: AdvantageOptions = {}): Promise<Results | Forecast> {
  return start('advantage', options);
}

/** How do the strategies rank when every set of them meets? */
export function tournament(options: TournamentOptions & DryRun): Promise<Forecast>;
export function tournament(options?: TournamentOptions): Promise<Results>;
export function tournament(options: TournamentOptions = {}): Promise<Results | Forecast> {
  return start('tournament', options);
}

/**
 * Plays the experiments of a YAML or JSON file, and with them any code that it names.
 * Nothing is written unless the file or the options give `out`.
 */
export function run(file: string, options: RunOptions & DryRun): Promise<Forecast>;
export function run(file: string, options?: RunOptions): Promise<Results>;
export function run(file: string, options: RunOptions = {}): Promise<Results | Forecast> {
  return start('run', options, file);
}

/** Which of a strategy's parameters are best against some opponents? */
export function tune(options: TuneOptions & DryRun): Promise<Forecast>;
export function tune(options: TuneOptions): Promise<Tuning>;
export async function tune(options: TuneOptions): Promise<Results | Tuning | Forecast> {
  const request = (await import('../plan/tuning.js')).tuningRequest(options);
  if (request.options.dryRun) return (await import('./dry-run.js')).forecast(request);
  return settled(await (await import('./tune.js')).startTuning(request));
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
  const { forecastResume, resumeRun } = await import('./stored.js');
  if (readOptions('resume', options).dryRun) return forecastResume(folder, options);
  return settled(await resumeRun(folder, options));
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
  return (await settled(await (await import('./stored.js')).reportRun(folder, options))) as Results;
}

/** The options of `replay`. */
export interface ReplayOptions extends Pick<MachineOptions, 'threads' | 'moveTimeout' | 'signal'> {
  /** Go on even if a strategy has changed since the run. */
  force?: boolean;
}

/** Plays one game of a stored run again. `game` is `MATCHUP:NUMBER`, or the number alone if there is one matchup. */
export async function replay(folder: string, game: string | number, options: ReplayOptions = {}): Promise<Transcript> {
  return (await (await import('./replay.js')).replayGame(folder, game, options)).transcript;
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
  const { forecastReview, reviewRun } = await import('./review.js');
  if (readOptions('review', options).dryRun) return forecastReview(folder, options);
  return (await reviewRun(folder, options)).results;
}

/** Ranks the plays of a position by chance to win, or without dice gives each seat's chance. */
export function analyze(options: AnalyzeOptions & DryRun): Promise<Cost>;
export function analyze(options: AnalyzeOptions): Promise<Analysis>;
export async function analyze(options: AnalyzeOptions): Promise<Analysis | Cost> {
  const { analyzePosition, forecastRollouts } = await import('./analyze.js');
  if (readOptions('analyze', options).dryRun) return forecastRollouts(options);
  return (await analyzePosition(options)).analysis;
}

/** The exact chances of a small game for two: under perfect play, or between strategies. */
export async function solve(options: SolveOptions = {}): Promise<ExactResults> {
  return (await import('./solve.js')).solveGame(options);
}

/** Learns a net by self-play, or goes on with the one in `out`, and measures it against the built-ins. */
export function train(options: TrainOptions & DryRun): Promise<Cost>;
export function train(options: TrainOptions): Promise<Trained>;
export async function train(options: TrainOptions): Promise<Trained | Cost> {
  const { forecastTraining, trainNet } = await import('./train.js');
  return readOptions('train', options).dryRun ? forecastTraining(options) : trainNet(options);
}
