// The library's functions: the commands, with the types that its users see.

import type * as Options from '../plan/options.js';
import type { Transcript } from '../play/transcript.js';
import type { Analysis, AnalyzeOptions } from '../results/analysis/rows.js';
import type { Cost, DryRun, Forecast } from '../results/dry-run.js';
import type { Review, ReviewOptions } from '../results/review/rows.js';
import type { Results } from '../results/rows.js';
import type { ExactResults, SolveOptions } from '../results/solver/rows.js';
import type { Trained, TrainOptions } from '../results/trained.js';
import type { Tuning } from '../results/tuning/rows.js';
import type { CheckOptions, FieldCheck, GameCheck, StrategyCheck } from '../run/checks/findings.js';
import * as commands from './commands.js';
import { type Outcome, resultsIn } from './outcome.js';

/** The type of each function below says which results its options give. */
const found = async (outcome: Promise<Outcome>): Promise<never> => resultsIn(await outcome);

/** With `dryRun`, a command resolves to an estimate in place of its results. */
interface Command<Given, Found, Estimate = Forecast> {
  (options: Given & DryRun): Promise<Estimate>;
  (...options: Partial<Given> extends Given ? [options?: Given] : [options: Given]): Promise<Found>;
}

interface CommandOnPath<Given> {
  (path: string, options: Given & DryRun): Promise<Forecast>;
  (path: string, options?: Given): Promise<Results>;
}

function starting<Given, Found = Results>(command: Parameters<typeof commands.start>[0]): Command<Given, Found> {
  return (options: unknown = {}) => found(commands.start(command, options));
}

/** Which of two to four strategies is stronger at one table? */
export const compare = starting<Options.CompareOptions>('compare');

/** What is moving first worth, with one strategy in every seat? */
export const advantage = starting<Options.AdvantageOptions>('advantage');

/** How do the strategies rank when every set of them meets? */
export const tournament = starting<Options.TournamentOptions>('tournament');

/** Which of a strategy's parameters are best against some opponents? */
export const tune = starting<Options.TuneOptions, Tuning>('tune');

/**
 * Plays the experiments of a YAML or JSON file, and with them any code that it names.
 * Nothing is written unless the file or the options give `out`.
 */
export const run: CommandOnPath<Options.RunOptions> = (file, options = {}) => found(commands.runFile(file, options));

/** Finishes or extends the run in a folder. For a folder that `tune` wrote, what it resolves to is a `Tuning`. */
export const resume: CommandOnPath<Options.ResumeOptions> = (folder, options = {}) =>
  found(commands.resume(folder, options));

/** Writes a stored run's tables and page again, from run.json alone. */
export async function report(
  folder: string,
  options: Options.ReportOptions = {},
): Promise<Results & { text?: string }> {
  return found(commands.report(folder, options));
}

/** Plays one game of a stored run again. `game` is `MATCHUP:NUMBER`, or the number alone if there is one matchup. */
export async function replay(
  folder: string,
  game: string | number,
  options: Options.ReplayOptions = {},
): Promise<Transcript> {
  return found(commands.replay(folder, game, options));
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
  return found(commands.review(folder, options));
}

/** Ranks the plays of a position by chance to win, or without dice gives each seat's chance. */
export const analyze: Command<AnalyzeOptions, Analysis, Cost> = (options: unknown) => found(commands.analyze(options));

/** The exact chances of a small game for two: under perfect play, or between strategies. */
export const solve = (options: SolveOptions = {}): Promise<ExactResults> => found(commands.solve(options));

/** Learns a net by self-play, or goes on with the one in `out`, and measures it against the built-ins. */
export const train: Command<TrainOptions, Trained, Cost> = (options: unknown) => found(commands.train(options));

/** Is a strategy sound, or each entry of a folder, or without either, a game? */
export function check(options: CheckOptions & { strategy: `${string}/` }): Promise<FieldCheck>;
export function check(options: CheckOptions & { strategy: string }): Promise<StrategyCheck>;
export function check(options: CheckOptions): Promise<GameCheck>;
export async function check(options: CheckOptions): Promise<FieldCheck | StrategyCheck | GameCheck> {
  return found(commands.check(options));
}
