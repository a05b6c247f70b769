// The work that a thread can be given. Failures come back as data, which survives the trip between threads.
import { InputError } from '../../base/errors.js';
import { withoutExit } from '../../base/exit.js';
import { GameError } from '../../games/file/calls.js';
import { withoutRandom } from '../../games/file/guards.js';
import type { Setup } from '../../games/game.js';
import { type Batch, type BatchResult, faultedBatch } from '../../play/batch.js';
import { type BehaviourRequest, behaviourMatchup, observe } from '../../play/checks/behaviour.js';
import { sampleGame } from '../../play/checks/game-sample.js';
import { gamesInFlight, playInFlight } from '../../play/flight/batch.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { reviewBatch } from '../../play/judge/review.js';
import { playRollouts } from '../../play/judge/rollouts.js';
import { forChecking, gamesPerDeal, hasOutsider, limitsOf, type Matchup } from '../../play/matchup.js';
import { type Solved, useSolution } from '../../play/solver/perfect.js';
import type { Strategy } from '../../play/strategy.js';
import type { Table } from '../../play/table.js';
import { type Hang, transcribe } from '../../play/transcript.js';
import { solvePerfectly } from '../../search/solver/solution.js';
import { type Lesson, learnLesson, playShard, type Shard } from '../../search/training/rounds.js';
import { type EntrantRequest, loadEntrant } from '../../strategy/entrant.js';
import { currentTask, type Programs, processKey, withPrograms } from '../../strategy/exec/programs.js';
import { policyAsker } from '../../strategy/pipe.js';
import { courseOf, type Training } from '../jobs/training.js';
import { type Problem, solveFor } from '../solver/exact-chances.js';
import { playUnlessSilent } from './program-games.js';
import type { Tables } from './tables.js';

export interface Task<K extends Kind = Kind> {
  /** A thread that is sent another one forgets the strategies that it has loaded. */
  readonly epoch?: number;
  readonly kind: K;
  readonly input: Inputs[K];
  readonly heartbeat: Int32Array;
  /** For a task in which a game is known to hang: when to break it off, and what to say of it. */
  readonly hang?: { readonly seconds: number; readonly cause: string };
}

export type Answer<K extends Kind> =
  { readonly output: Outputs[K] } | { readonly refusal: string } | { readonly gameError: string };

/** Runs the synchronous part of a task, in which strategies play. */
export type Interruptible = <Value>(play: () => Value) => Value;

/** What a task has to work with. `play` runs the part in which users' code plays. */
export interface Bench {
  readonly heartbeat: Int32Array;
  readonly tables: Tables;
  readonly play: Interruptible;
}

/** Work at a table whose games only look at the strategies. */
function looking<Input extends { matchup: Matchup }, Output>(work: (table: Table, input: Input) => Output) {
  return async (input: Input, { tables, heartbeat, play }: Bench): Promise<Output> => {
    const table = await tables.tableFor(forChecking(input.matchup), heartbeat);
    return play(() => work(table, input));
  };
}

async function playWithPolicies(batch: Batch, { tables, heartbeat, play }: Bench): Promise<BatchResult> {
  const { matchup } = batch;
  const count = Math.min(gamesInFlight(matchup), batch.deals * gamesPerDeal(matchup));
  const all = await tables.tablesInFlight(matchup, count, heartbeat);
  return play(() => playUnlessSilent(all[0], batch, () => playInFlight(all, batch, policyAsker(matchup, count))));
}

const WORK = {
  loadEntrant(request: EntrantRequest, { heartbeat, tables }: Bench) {
    heartbeat[Heartbeat.Loading] = 1;
    return loadEntrant(request, tables.instances);
  },
  /** For what lies above this layer: the default export of a module, which is given the input and the bench. */
  async served(input: { module: string; matchup: Matchup }, bench: Bench): Promise<unknown> {
    return (await import(input.module)).default(input, bench);
  },
  async batch(batch: Batch, bench: Bench) {
    if (hasOutsider(batch.matchup)) return playWithPolicies(batch, bench);
    const { tables, heartbeat, play } = bench;
    let table: Table;
    try {
      table = await tables.tableFor(batch.matchup, heartbeat);
    } catch (error) {
      const entrant = batch.matchup.entrants[heartbeat[Heartbeat.Loading] - 1];
      if (!(error instanceof InputError) || batch.matchup.onFault !== 'disqualify' || !entrant) throw error;
      return faultedBatch(batch, { strategy: entrant.label, cause: `did not load again: ${error.message}` });
    }
    return play(() => playUnlessSilent(table, batch));
  },
  async behaviour(request: BehaviourRequest, { tables, heartbeat, play }: Bench) {
    const table = await tables.freshTable(behaviourMatchup(request), heartbeat);
    try {
      return play(() => observe(table, request));
    } finally {
      // Killed, so that a program that saves what it has learnt when its input ends saves nothing of these games.
      currentTask().programs.kill(processKey(request.entrant));
    }
  },
  async solve(problem: Problem, { tables, heartbeat, play }: Bench) {
    const strategies: Strategy[] = [];
    for (const entrant of problem.entrants) strategies.push(await tables.instances.strategyOf(entrant, problem.setup));
    return play(() => solveFor(problem, strategies, heartbeat));
  },
  game: looking((table, game: { matchup: Matchup; number: number; hang?: Hang }) =>
    transcribe(table, game.number, game.hang),
  ),
  review: looking(reviewBatch),
  rollouts: looking(playRollouts),
  gameSample: ({ setup }: { setup: Setup }, { play }: Bench) => play(() => sampleGame(setup)),
  solution: ({ setup, starts }: Pick<Problem, 'setup' | 'starts'>, { play }: Bench) =>
    play(() => solvePerfectly(setup, starts)),
  selfPlay: (task: Training & Shard, { play }: Bench) => play(() => playShard(courseOf(task), task)),
  learn: (task: Training & Lesson) => learnLesson(courseOf(task), task),
};

export type Kind = keyof typeof WORK;
export type Inputs = { [K in Kind]: Parameters<(typeof WORK)[K]>[0] };
export type Outputs = { [K in Kind]: Awaited<ReturnType<(typeof WORK)[K]>> };

export async function perform<K extends Kind>(
  task: Task<K>,
  programs: Programs,
  tables: Tables,
  interruptible: Interruptible = (play) => play(),
): Promise<Answer<K>> {
  try {
    const { kind, input, heartbeat } = task;
    const { solved } = input as { solved?: Solved };
    useSolution(solved);
    const guarded: Interruptible = (play) => {
      // Calls that share the calling thread may have had their turn meanwhile.
      useSolution(solved);
      return withoutExit(() => withoutRandom(() => interruptible(play)));
    };
    const own = WORK[kind] as (input: Inputs[K], bench: Bench) => Outputs[K] | Promise<Outputs[K]>;
    const work = () => own(input, { heartbeat, tables, play: guarded });
    return { output: await withPrograms({ programs, heartbeat, interruptible, limits: limitsOf(input) }, work) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    if (error instanceof GameError) return { gameError: error.message };
    throw error;
  } finally {
    task.heartbeat[Heartbeat.Loading] = task.heartbeat[Heartbeat.Guarded] = 0;
  }
}
