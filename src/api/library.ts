// The library's functions. Each loads its work when called, because every strategy imports the package.
import type {
  AdvantageOptions,
  CompareOptions,
  MachineOptions,
  RunOptions,
  TournamentOptions,
} from '../plan/options.js';
import type { Transcript } from '../play/transcript.js';
import type { Analysis, AnalyzeOptions } from '../results/analysis.js';
import type { Results } from '../results/rows.js';
import type { Outcome } from './session.js';

async function settled(outcome: Outcome): Promise<Results> {
  return (await import('./session.js')).settle(outcome);
}

/** Which of two to four strategies is stronger at one table? */
export async function compare(options: CompareOptions): Promise<Results> {
  return settled(await (await import('./study.js')).study('compare', options));
}

/** What is moving first worth, with one strategy in every seat? */
export async function advantage(options: AdvantageOptions = {}): Promise<Results> {
  return settled(await (await import('./study.js')).study('advantage', options));
}

/** How do the strategies rank when every set of them meets? */
export async function tournament(options: TournamentOptions = {}): Promise<Results> {
  return settled(await (await import('./study.js')).study('tournament', options));
}

/**
 * Plays the experiments of a YAML or JSON file, and with them any code that it names.
 * Nothing is written unless the file or the options give `out`.
 */
export async function run(file: string, options: RunOptions = {}): Promise<Results> {
  const { playRun, prepareRun } = await import('./run.js');
  return settled(await playRun(prepareRun(file, options)));
}

/** The options of `resume`. */
export interface ResumeOptions extends MachineOptions {
  /** Extends each matchup to this many games. */
  games?: number | string;
}

/** Finishes or extends the run in a folder. */
export async function resume(folder: string, options: ResumeOptions = {}): Promise<Results> {
  return settled(await (await import('./stored.js')).resumeRun(folder, options));
}

/** The options of `report`. */
export interface ReportOptions extends Pick<MachineOptions, 'report'> {
  /** Another level for the intervals and verdicts. */
  confidence?: number | string;
}

/** Writes a stored run's tables and page again, from run.json alone. */
export async function report(folder: string, options: ReportOptions = {}): Promise<Results> {
  return settled(await (await import('./stored.js')).reportRun(folder, options));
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

/** Ranks the plays of a position by chance to win, or without dice gives each seat's chance. */
export async function analyze(options: AnalyzeOptions): Promise<Analysis> {
  return (await (await import('./analyze.js')).analyzePosition(options)).analysis;
}
