import { setMaxListeners } from 'node:events';
import { InputError, RunError } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import type { Machine } from '../plan/read-options.js';
import { type Batch, type BatchResult, faultedBatch } from '../play/batch.js';
import type { BehaviourRequest, Observed } from '../play/checks/behaviour.js';
import { type Fault, FaultError } from '../play/fault.js';
import { Heartbeat, moverIn } from '../play/heartbeat.js';
import { emptyReview, type ReviewBatch, type ReviewTally } from '../play/judge/review.js';
import type { RolledOut, Rollouts } from '../play/judge/rollouts.js';
import { gamesPerDeal, hasOutsider, isPerson, type Matchup } from '../play/matchup.js';
import type { Transcript } from '../play/transcript.js';
import { type EntrantRequest, type LoadedEntrant, loadEntrant } from '../strategy/entrant.js';
import { Instances } from '../strategy/instances.js';
import { sharedPipe } from '../strategy/pipe.js';
import type { Executor } from './executor.js';
import { SolutionSharing } from './solver/sharing.js';
import { CallingThread } from './threads/calling-thread.js';
import { MemoryLimit } from './threads/memory-limit.js';
import { SharedThreads } from './threads/shared-pool.js';
import type { Inputs, Kind, Outputs } from './threads/tasks.js';
import { type Runner, Stall, Threads } from './threads/watched-threads.js';

/** This machine's threads, or with 0 the calling one. They start at the first task. */
export class Local implements Executor {
  readonly window: number;
  readonly batchSeconds = 0.1;
  private readonly runner: Runner;
  private readonly instances = new Instances();
  private spare: Runner | undefined;

  constructor(
    readonly threads: number,
    private readonly moveTimeout: number,
    runner: Runner = threads === 0 ? new CallingThread() : new Threads(threads, moveTimeout),
    { onNotice, limits }: Pick<Partial<Machine>, 'onNotice' | 'limits'> = {},
  ) {
    this.runner = new SolutionSharing(new MemoryLimit(runner, threads, moveTimeout, limits), onNotice);
    this.window = threads === 0 ? 1 : 3 * threads;
  }

  /** A user's file is loaded, and a program says hello, on a thread, where it cannot hang or end the run. */
  readonly loadEntrant = async (request: EntrantRequest): Promise<LoadedEntrant> => {
    const { source } = request.spec;
    if (source.kind === 'object' && this.threads > 0) {
      throw new InputError('A strategy given as an object needs threads: 0. To use threads, put it in a file.');
    }
    if (isPerson(source)) throw new InputError('"human" takes a seat only in ludolab play.');
    if (source.kind === 'outside') sharedPipe(source.name);
    const name = source.kind === 'file' ? source.path : source.kind === 'program' && source.protocol && source.command;
    if (!name) return loadEntrant(request, this.instances);
    return this.orStalled('loadEntrant', request, ({ message }) => {
      throw new InputError(`${quoted(name)} ${printable(message)}.`);
    });
  };

  /** A task, with what to make of its thread's hanging or dying. */
  private orStalled<K extends Kind>(
    kind: K,
    input: Inputs[K],
    stalled: (stall: Stall) => Outputs[K] | Promise<Outputs[K]>,
  ): Promise<Outputs[K]> {
    return this.runner
      .run(kind, input)
      .catch((error: unknown) => (error instanceof Stall ? stalled(error) : Promise.reject(error)));
  }

  play(batch: Batch): Promise<BatchResult> {
    return this.orStalled('batch', batch, async (stall) => faultedBatch(batch, await this.faultOf(batch, stall))).catch(
      (error: unknown) => Promise.reject(error instanceof InputError ? new RunError(error.message) : error),
    );
  }

  /** One game, move by move, up to a fault if there is one. */
  transcribe(matchup: Matchup, number: number): Promise<Transcript> {
    return this.orStalled('game', { matchup, number }, (stall) =>
      this.upToStall(matchup, number, stall).catch(() =>
        Promise.reject(new FaultError(unplacedFault(matchup, number, stall))),
      ),
    );
  }

  /** What a fresh instance of a strategy chooses in a few fixed games. */
  observe(request: BehaviourRequest): Promise<Observed> {
    return this.orStalled('behaviour', request, ({ message }) => ({ choices: [], fault: message })).catch(
      (error: unknown) =>
        error instanceof InputError ? { choices: [], fault: `failed. ${error.message}` } : Promise.reject(error),
    );
  }

  review(batch: ReviewBatch): Promise<ReviewTally> {
    return this.orStalled('review', batch, async (stall) => ({
      ...emptyReview([]),
      fault: await this.faultOf(batch, stall),
    }));
  }

  rollOut(rollouts: Rollouts): Promise<RolledOut> {
    const [{ label: strategy }] = rollouts.matchup.entrants;
    return this.orStalled('rollouts', rollouts, ({ message: cause }) => ({ deals: [], fault: { strategy, cause } }));
  }

  private async faultOf({ matchup, firstDeal }: Pick<Batch, 'matchup' | 'firstDeal'>, stall: Stall): Promise<Fault> {
    // With many games in flight, the heartbeat does not say which one it was.
    if (hasOutsider(matchup)) return unplacedFault(matchup, undefined, stall);
    const number = firstDeal * gamesPerDeal(matchup) + stall.heartbeat[Heartbeat.Game];
    const found = await this.upToStall(matchup, number, stall).catch(() => undefined);
    const unplaced = unplacedFault(matchup, number, stall);
    // A strategy that does not repeat itself may have led the game to another's choice.
    return found?.fault?.strategy === unplaced.strategy ? found.fault : unplaced;
  }

  /** Any other task, with its errors as the runner gives them. */
  run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]> {
    return this.runner.run(kind, input);
  }

  /** A stalled thread cannot say what the position was, so a spare one plays the game again up to that choice. */
  private async upToStall(matchup: Matchup, number: number, { heartbeat, message }: Stall): Promise<Transcript> {
    if (heartbeat[Heartbeat.Loading] > 0) throw new Error('Play had not begun.');
    this.spare ??= new SolutionSharing(new Threads(1, this.moveTimeout));
    const { source } = matchup.entrants[moverIn(heartbeat)];
    const hint = source.kind === 'program' && !source.script ? '; does it flush its output?' : '';
    const hang = { choice: heartbeat[Heartbeat.Choice] >> 2, cause: `${message}${hint}` };
    return this.spare.run('game', { matchup, number, hang });
  }

  drop(): Promise<void> {
    return this.runner.restart(() => new Error('The batch was dropped.'));
  }

  async close(): Promise<void> {
    await Promise.all([this.runner.close(), this.spare?.close()]);
  }
}

function unplacedFault({ entrants }: Matchup, game: number | undefined, { heartbeat, message }: Stall): Fault {
  if (heartbeat[Heartbeat.Loading] > 0)
    return { strategy: entrants[heartbeat[Heartbeat.Loading] - 1].label, cause: message };
  return { strategy: entrants[moverIn(heartbeat)].label, cause: message, game };
}

/** Lends this machine's threads to a job, and ends them with it or at the signal. */
export async function withLocal<Value>(
  machine: Machine,
  job: (local: Local) => Promise<Value>,
  runner?: Runner,
): Promise<Value> {
  const { signal, pool, threads, moveTimeout } = machine;
  if (pool instanceof SharedThreads) {
    const pooled = { ...machine, pool: undefined, threads: pool.threads, moveTimeout: pool.moveTimeout };
    return pool.lend(signal, (lent) => withLocal(pooled, job, lent));
  }
  if (pool !== undefined) throw new InputError('The pool must be one that createPool gave.');
  signal?.throwIfAborted();
  const local = new Local(threads, moveTimeout, runner, machine);
  const close = (): void => void local.close();
  // One signal may serve any number of calls at once.
  if (signal !== undefined) setMaxListeners(0, signal);
  signal?.addEventListener('abort', close);
  try {
    return await job(local);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', close);
    await local.close();
  }
}
