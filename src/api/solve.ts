import { InputError } from '../base/errors.js';
import type { Setup } from '../games/game.js';
import { loadStart, resolveSetup } from '../games/setup.js';
import { EntrantLoader, withDistinctLabels } from '../plan/entrants.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { withThreadsFor } from '../plan/request.js';
import type { Entrant } from '../play/matchup.js';
import { isPerfect } from '../play/solver/perfect.js';
import { exactResults } from '../results/solver/exact.js';
import type { SolveOptions } from '../results/solver/rows.js';
import { withLocal } from '../run/local.js';
import { solveProblem } from '../run/solver/job.js';
import { openings } from '../search/solver/graph.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import type { Outcome } from './outcome.js';

function specsOf({ strategies = [] }: Options): Spec[] {
  if (strategies.length > 2) throw new InputError(`solve takes up to two strategies, not ${strategies.length}.`);
  const specs = strategies.map((strategy) => parseSpec(strategy, process.cwd()));
  if (specs.some(({ source }) => source.kind === 'program')) {
    throw new InputError('A program cannot be solved, since its random draws cannot be seen. Use compare.');
  }
  return specs;
}

function startOf(options: Options): { setup: Setup; position?: string } {
  if (options.position === undefined) return { setup: resolveSetup({ ...options, players: options.players ?? 2 }) };
  const { setup, board } = loadStart(options, options.position);
  return { setup, position: board.position() };
}

export function solve(given: unknown): Promise<Outcome> {
  const options = readOptions('solve', given);
  const specs = specsOf(options);
  const { setup, position } = startOf(options);
  const starts = position === undefined ? openings(setup) : [position];
  // One thread does all the work.
  return withLocal(withThreadsFor(specs, { ...options, threads: Math.min(1, options.threads) }), async (local) => {
    const loader = new EntrantLoader(local.loadEntrant);
    const loaded: Entrant[] = [];
    for (const spec of specs) loaded.push(await loader.entrant(spec, setup, position));
    const named = withDistinctLabels(loaded);
    const problem = { setup, position, starts, entrants: named.every(isPerfect) ? [] : named };
    const exact = await solveProblem(problem, local, options as SolveOptions);
    const labels = named.map(({ label }) => label);
    return { kind: 'solution', results: exactResults(problem, labels, exact) };
  });
}
