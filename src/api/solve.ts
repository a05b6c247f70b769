import { InputError } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { createBoard } from '../games/registry.js';
import { loadStart, resolveSetup } from '../games/setup.js';
import { EntrantLoader, withDistinctLabels } from '../plan/entrants.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { Heartbeat } from '../play/heartbeat.js';
import type { Entrant } from '../play/matchup.js';
import { isPerfect } from '../play/solver/perfect.js';
import type { ExactResults, SolveOptions } from '../results/exact.js';
import { type Local, withLocal } from '../run/local.js';
import { createGauge, type Exact, Gauge, type Problem } from '../run/solver/exact-chances.js';
import { Stall } from '../run/threads/watched-threads.js';
import { GOAL } from '../search/solver/bounds.js';
import { openings } from '../search/solver/graph.js';
import { LIMITS } from '../search/solver/limits.js';
import { parseSpec, type Spec } from '../strategy/spec.js';

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const rounded = (chance: number): number => Number(Math.max(0, chance).toFixed(8));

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

async function solveWatched(local: Local, problem: Omit<Problem, 'gauge'>, options: Options): Promise<Exact> {
  const onProgress = options.onProgress as SolveOptions['onProgress'];
  const gauge = createGauge();
  const report = (): void => {
    if (gauge[Gauge.Positions] === 0) return;
    onProgress?.({
      positions: gauge[Gauge.Positions],
      limit: LIMITS.positions,
      sweeps: gauge[Gauge.Sweeps],
      change: gauge[Gauge.Change],
      gap: gauge[Gauge.Gap],
      goal: GOAL,
    });
  };
  const timer = setInterval(report, 250);
  try {
    return await local.run('solve', { ...problem, gauge });
  } catch (error) {
    if (!(error instanceof Stall)) throw error;
    const { label } = problem.entrants[error.heartbeat[Heartbeat.Choice] & 3];
    throw new InputError(`The strategy ${quoted(label)} cannot be solved: it ${printable(error.message)}.`);
  } finally {
    clearInterval(timer);
  }
}

/** For each entrant, how the games end in which it moves first. */
function whenFirst({ outcomes }: Exact, setup: Setup, starts: readonly string[]): { wins: number; endless: number }[] {
  const board = createBoard(setup);
  return outcomes.map((_, entrant) => {
    const ends = starts.map((start, index) => {
      board.load(start);
      const { seatOne, neverEnds } = outcomes[(entrant + board.player) % outcomes.length][index];
      return { wins: board.player === 0 ? seatOne : 1 - seatOne - neverEnds, neverEnds };
    });
    return { wins: mean(ends.map(({ wins }) => wins)), endless: mean(ends.map(({ neverEnds }) => neverEnds)) };
  });
}

export function solveGame(given: unknown): Promise<ExactResults> {
  const options = readOptions('solve', given);
  const specs = specsOf(options);
  const { setup, position } = startOf(options);
  const starts = position === undefined ? openings(setup) : [position];
  // One thread does all the work, and an object cannot be sent to it.
  const inline = options.given.threads === undefined && specs.some(({ source }) => source.kind === 'object');
  return withLocal({ ...options, threads: inline ? 0 : Math.min(1, options.threads) }, async (local) => {
    const loader = new EntrantLoader(local.loadEntrant);
    const loaded: Entrant[] = [];
    for (const spec of specs) loaded.push(await loader.entrant(spec, setup, position));
    const named = withDistinctLabels(loaded);
    const entrants = named.every(isPerfect) ? [] : named;
    const exact = await solveWatched(local, { setup, position, starts, entrants }, options);
    const first = whenFirst(exact, setup, starts);
    const standings = named.map(({ label }, entrant) => {
      const other = first[(1 + entrant) % first.length];
      const [ahead, behind] = [first[entrant % first.length].wins, 1 - other.wins - other.endless];
      const win_rate = rounded(mean([ahead, behind]));
      return { strategy: label, win_rate, moving_first: rounded(ahead), moving_second: rounded(behind) };
    });
    return {
      setup,
      ...(position !== undefined && { position }),
      strategies: named.map(({ label }) => label),
      positions: exact.positions,
      firstMover: rounded(mean(first.map(({ wins }) => wins))),
      neverEnds: rounded(mean(first.map(({ endless }) => endless))),
      ...(named.length === 2 && { standings }),
    };
  });
}
