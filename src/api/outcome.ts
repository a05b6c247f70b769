// What a command comes to. Its `results` are what --json prints and the library gives; the rest is for a printer.
import type { Board, Setup } from '../games/game.js';
import type { Plan } from '../plan/plan.js';
import type { Transcript } from '../play/transcript.js';
import type { Catalogue } from '../report/terminal/catalogue.js';
import type { Analysis } from '../results/analysis/rows.js';
import type { Cost, Forecast } from '../results/dry-run.js';
import type { RunReview } from '../results/review/review.js';
import type { Review } from '../results/review/rows.js';
import type { Results } from '../results/rows.js';
import type { ExactResults } from '../results/solver/rows.js';
import type { Study } from '../results/study.js';
import type { Trained } from '../results/trained.js';
import type { Tuning } from '../results/tuning/rows.js';
import type { FieldCheck, GameCheck, StrategyCheck } from '../run/checks/findings.js';
import type { EnginesUsed } from '../run/executor.js';

interface Kinds {
  run: { results: Results; study: Study; engines?: EnginesUsed };
  tuning: { results: Tuning; plan: Plan };
  dryRun: { results: Forecast | Cost };
  replay: { results: Transcript; setup: Setup; move?: number; brief: boolean; page?: string };
  review: { results: Review; review: RunReview };
  analysis: { results: Analysis; setup: Setup; board: Board };
  solution: { results: ExactResults };
  training: { results: Trained };
  strategyCheck: { results: StrategyCheck };
  fieldCheck: { results: FieldCheck };
  gameCheck: { results: GameCheck };
  list: { results: Catalogue };
}

export type Outcome<Kind extends keyof Kinds = keyof Kinds> = {
  [K in Kind]: Kinds[K] & {
    kind: K;
    /** Where its files are. */
    folder?: string;
    /** The tables for a paper, if `report` was asked for them. */
    text?: string;
    /** With one it was cut short, and the results are of what was finished. */
    failure?: { readonly error: unknown };
  };
}[Kind];

/** The caller knows which kind its options give. */
export function resultsIn<Found>({ results, text, failure }: Outcome): Found {
  if (failure !== undefined) throw failure.error;
  return (text === undefined ? results : { ...results, text }) as Found;
}
