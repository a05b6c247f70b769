import { InputError, RunError } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import { type Batch, type BatchResult, faultedBatch } from '../play/batch.js';
import type { Fault } from '../play/fault.js';
import { gamesPerDeal, type Match } from '../play/match.js';
import { Beat } from '../play/pulse.js';
import type { Rollouts } from '../play/rollouts.js';
import type { Transcript } from '../play/transcript.js';
import { type Admission, type Application, admit } from '../strategy/entrant.js';
import type { Executor } from './executor.js';
import { Inline } from './inline.js';
import { type Runner, Stall, Threads } from './threads.js';

/** This machine's threads, or with 0 the calling one. They start at the first task. */
export class Local implements Executor {
  readonly window: number;
  readonly batchSeconds = 0.1;
  private readonly runner: Runner;
  private spare: Runner | undefined;

  constructor(
    private readonly threads: number,
    private readonly moveTimeout: number,
  ) {
    this.window = threads === 0 ? 1 : 3 * threads;
    this.runner = threads === 0 ? new Inline() : new Threads(threads, moveTimeout);
  }

  /** A user's file is loaded on a thread, where it cannot hang or end the run. */
  readonly admit = async (application: Application): Promise<Admission> => {
    const { source } = application.spec;
    if (source.kind === 'object' && this.threads > 0) {
      throw new InputError('A strategy given as an object needs threads: 0. To use threads, put it in a file.');
    }
    if (source.kind !== 'file') return admit(application);
    return this.runner.run('admit', application).catch((error: unknown) => {
      throw error instanceof Stall ? new InputError(`${quoted(source.path)} ${printable(error.message)}.`) : error;
    });
  };

  async play(batch: Batch): Promise<BatchResult> {
    try {
      return await this.runner.run('batch', batch);
    } catch (error) {
      if (error instanceof InputError) throw new RunError(error.message);
      if (!(error instanceof Stall)) throw error;
      const number = batch.firstDeal * gamesPerDeal(batch.match.seats) + error.pulse[Beat.Game];
      const found = await this.upToStall(batch.match, number, error).catch(() => undefined);
      return faultedBatch(batch, found?.fault ?? unplacedFault(batch.match, number, error));
    }
  }

  /** One game, move by move, up to a fault if there is one. */
  async transcribe(match: Match, number: number): Promise<Transcript> {
    try {
      return await this.runner.run('game', { match, number });
    } catch (error) {
      if (!(error instanceof Stall)) throw error;
      return this.upToStall(match, number, error).catch(() => {
        const { strategy, cause } = unplacedFault(match, number, error);
        throw new RunError(`${quoted(strategy)} ${printable(cause)}.`);
      });
    }
  }

  rollOut(rollouts: Rollouts): Promise<Int8Array> {
    return this.runner.run('rollouts', rollouts);
  }

  /** A stalled thread cannot say what the position was, so a spare one plays the game again up to that choice. */
  private async upToStall(match: Match, number: number, { pulse, message }: Stall): Promise<Transcript> {
    if (pulse[Beat.Loading] > 0) throw new Error('Play had not begun.');
    this.spare ??= new Threads(1, this.moveTimeout);
    const hint = match.entrants.some(({ source }) => source.kind === 'program') ? '; does it flush its output?' : '';
    const hang = { choice: pulse[Beat.Choice] >> 2, cause: `${message}${hint}` };
    return this.spare.run('game', { match, number, hang });
  }

  async close(): Promise<void> {
    await Promise.all([this.runner.close(), this.spare?.close()]);
  }
}

function unplacedFault({ entrants }: Match, game: number, { pulse, message }: Stall): Fault {
  if (pulse[Beat.Loading] > 0) return { strategy: entrants[pulse[Beat.Loading] - 1].label, cause: message };
  const suspects = entrants.filter(({ source }) => source.kind !== 'built-in').map(({ label }) => label);
  return { strategy: suspects.join(' or '), cause: message, game };
}
