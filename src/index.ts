export type { ReplayOptions, ReportOptions, ResumeOptions } from './api/library.js';
export {
  advantage,
  analyze,
  check,
  compare,
  replay,
  report,
  resume,
  review,
  run,
  solve,
  tournament,
  train,
  tune,
} from './api/library.js';
export { createPool } from './api/pool.js';
export { InputError, RunError } from './base/errors.js';
export type { Cell, GameDefinition, GameRules, Move, OptionDefinition, Pile, Position } from './games/file/define.js';
export { BASE, defineGame } from './games/file/define.js';
export type { Board, Evaluation, Moves, Rules, RuleValue, Setup } from './games/game.js';
export { type LegalMovesOptions, legalMoves } from './games/legal-moves.js';
export { createEvaluation } from './games/registry.js';
export type { GameOptions } from './games/setup.js';
export type {
  AdvantageOptions,
  CompareOptions,
  Pool,
  PoolOptions,
  Progress,
  RunOptions,
  StrategyOption,
  TournamentOptions,
  TuneOptions,
} from './plan/options.js';
export { type CreateGameOptions, createGame, type SteppedGame } from './play/create-game.js';
export { EXPECTIMAX_DEFAULTS, type ExpectimaxOptions, expectimax } from './play/searcher.js';
export { perfect } from './play/solver/perfect.js';
export type { Chooser, Context, Params, ParamValue, Strategy, Turn } from './play/strategy.js';
export { defineStrategy } from './play/strategy.js';
export type { Step, Transcript } from './play/transcript.js';
export type { Analysis, AnalyzedPlay, AnalyzeOptions, RolloutResult } from './results/analysis/rows.js';
export type { Cost, DryRun, Forecast } from './results/dry-run.js';
export type { MistakeResult, Review, ReviewOptions, StrategyReview, WorstChoice } from './results/review/rows.js';
export type { Results } from './results/rows.js';
export type { ExactResults, ExactStanding, SolveOptions, SolveProgress } from './results/solver/rows.js';
export type { Trained, TrainedAgainst, TrainOptions } from './results/trained.js';
export type { Confirmation, PathPoint, Tuning } from './results/tuning/rows.js';
export type { CheckOptions, Checkup, GameCheck, StrategyCheck } from './run/checks/findings.js';
// Last, since the built-ins import the package and use what stands above.
export { type BuiltIn, builtIn } from './strategy/built-in.js';
export type { StrategyParts } from './strategy/spec.js';
