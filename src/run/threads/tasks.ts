// The work that a thread can be given. Failures come back as data, which survives the trip between threads.
import { InputError } from '../../base/errors.js';
import { withoutExit } from '../../base/exit.js';
import { GameError } from '../../games/file/calls.js';
import { withoutRandom } from '../../games/file/guards.js';
import type { Setup } from '../../games/game.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import { type BehaviourRequest, behaviourMatchup, type Observed, observe } from '../../play/checks/behaviour.js';
import { sampleGame } from '../../play/checks/game-sample.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { type ReviewBatch, type ReviewTally, reviewBatch } from '../../play/judge/review.js';
import { playRollouts, type RolledOut, type Rollouts } from '../../play/judge/rollouts.js';
import { forChecking, type Matchup } from '../../play/matchup.js';
import { type Solved, useSolution } from '../../play/solver/perfect.js';
import type { Strategy } from '../../play/strategy.js';
import { type Hang, type Transcript, transcribe } from '../../play/transcript.js';
import { type Solution, solvePerfectly } from '../../search/solver/solution.js';
import { type Learnt, type Lesson, learnLesson, playShard, type Shard } from '../../search/training/rounds.js';
import { type EntrantRequest, type LoadedEntrant, loadEntrant } from '../../strategy/entrant.js';
import { currentTask, type Programs, processKey, withPrograms } from '../../strategy/exec/programs.js';
import { courseOf, type Training } from '../jobs/training.js';
import { type Exact, type Problem, solveFor } from '../solver/exact-chances.js';
import { playUnlessSilent } from './program-games.js';
import type { Tables } from './tables.js';

export interface Inputs {
  loadEntrant: EntrantRequest;
  batch: Batch;
  game: { matchup: Matchup; number: number; hang?: Hang };
  behaviour: BehaviourRequest;
  gameSample: { setup: Setup };
  review: ReviewBatch;
  rollouts: Rollouts;
  solve: Problem;
  solution: Pick<Problem, 'setup' | 'starts'>;
  selfPlay: Training & Shard;
  learn: Training & Lesson;
}

export interface Outputs {
  loadEntrant: LoadedEntrant;
  batch: BatchResult;
  game: Transcript;
  behaviour: Observed;
  gameSample: string;
  review: ReviewTally;
  rollouts: RolledOut;
  solve: Exact;
  solution: Solution;
  selfPlay: Int32Array;
  learn: Learnt;
}

export type Kind = keyof Inputs;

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

const WORK: {
  [K in Kind]: (
    input: Inputs[K],
    heartbeat: Int32Array,
    interruptible: Interruptible,
    tables: Tables,
  ) => Promise<Outputs[K]>;
} = {
  loadEntrant(request, heartbeat, _, tables) {
    heartbeat[Heartbeat.Loading] = 1;
    return loadEntrant(request, tables.instances);
  },
  async batch(batch, heartbeat, interruptible, tables) {
    const table = await tables.tableFor(batch.matchup, heartbeat);
    return withoutExit(() => interruptible(() => playUnlessSilent(table, batch)));
  },
  async game({ matchup, number, hang }, heartbeat, interruptible, tables) {
    const table = await tables.tableFor(forChecking(matchup), heartbeat);
    return withoutExit(() => interruptible(() => transcribe(table, number, hang)));
  },
  async behaviour(request, heartbeat, interruptible, tables) {
    const table = await tables.freshTable(behaviourMatchup(request), heartbeat);
    try {
      return withoutExit(() => interruptible(() => observe(table, request)));
    } finally {
      // Killed, so that a program that saves what it has learnt when its input ends saves nothing of these games.
      currentTask().programs.kill(processKey(request.entrant));
    }
  },
  gameSample: async ({ setup }, _, interruptible) => withoutExit(() => interruptible(() => sampleGame(setup))),
  async review(batch, heartbeat, interruptible, tables) {
    const table = await tables.tableFor(forChecking(batch.matchup), heartbeat);
    return withoutExit(() => interruptible(() => reviewBatch(table, batch)));
  },
  async rollouts(rollouts, heartbeat, interruptible, tables) {
    const table = await tables.tableFor(forChecking(rollouts.matchup), heartbeat);
    return withoutExit(() => interruptible(() => playRollouts(table, rollouts)));
  },
  async solve(problem, heartbeat, interruptible, tables) {
    const strategies: Strategy[] = [];
    for (const entrant of problem.entrants) strategies.push(await tables.instances.strategyOf(entrant, problem.setup));
    return withoutExit(() => interruptible(() => solveFor(problem, strategies, heartbeat)));
  },
  solution: async ({ setup, starts }, _, interruptible) =>
    withoutExit(() => interruptible(() => solvePerfectly(setup, starts))),
  selfPlay: async (task, _, interruptible) => withoutExit(() => interruptible(() => playShard(courseOf(task), task))),
  learn: async (task) => learnLesson(courseOf(task), task),
};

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
      return withoutRandom(() => interruptible(play));
    };
    const work = (): Promise<Outputs[K]> => WORK[kind](input, heartbeat, guarded, tables);
    return { output: await withPrograms({ programs, heartbeat, interruptible }, work) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    if (error instanceof GameError) return { gameError: error.message };
    throw error;
  } finally {
    task.heartbeat[Heartbeat.Loading] = task.heartbeat[Heartbeat.Guarded] = 0;
  }
}
