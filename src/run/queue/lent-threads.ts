import { randomUUID } from 'node:crypto';
import { RunError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import { type Batch, type BatchResult, faultedBatch } from '../../play/batch.js';
import { type Entrant, entrantKey, isOwnCode, type Limits, type Matchup } from '../../play/matchup.js';
import { programCode } from '../../strategy/load.js';
import { departure } from '../checks/behaviour.js';
import { gameSampleOf } from '../checks/game-samples.js';
import { Local } from '../local.js';

async function check(local: Local, entrant: Entrant, limits: Limits): Promise<void> {
  const { label, source, fingerprint, behaviour } = entrant;
  if (source.kind === 'program' && programCode(source).digest !== fingerprint) {
    throw new RunError(`Its copy of ${quoted(label)} has changed since it started. Start it again.`);
  }
  const how = behaviour && (await departure(local, entrant, behaviour, limits));
  if (how !== undefined) throw new RunError(`Its copy of ${quoted(label)} plays otherwise than the run's: ${how}.`);
}

async function checkGame(local: Local, { setup, gameSample }: Matchup): Promise<void> {
  if (gameSample === (await gameSampleOf(local, setup))) return;
  throw new RunError(`Its copy of the game ${quoted(setup.game)} plays otherwise than the run's.`);
}

/** A worker's threads, shared by all the runs that it serves. */
export class LentThreads {
  local: Local;
  private runs = new WeakMap<AbortSignal, { instance: string; checks: Map<string, Promise<void>> }>();

  constructor(
    readonly threads: number,
    private readonly moveTimeout: number,
  ) {
    this.local = new Local(threads, moveTimeout);
  }

  /** Rejects with the reason of the run's signal once that is aborted and the threads are renewed. */
  async play(batch: Batch, run: AbortSignal): Promise<BatchResult> {
    for (;;) {
      run.throwIfAborted();
      const { local } = this;
      const [outcome] = await Promise.allSettled([this.playChecked(local, batch, run)]);
      // Ending threads ends their programs, which would look like the programs' own fault.
      if (local !== this.local) continue;
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    }
  }

  /** A worker outlives runs and edits, so each run gets its own instances, and they are checked before they play. */
  private async playChecked(local: Local, batch: Batch, run: AbortSignal): Promise<BatchResult> {
    const served = this.runs.get(run) ?? { instance: randomUUID(), checks: new Map<string, Promise<void>>() };
    this.runs.set(run, served);
    const { instance, checks } = served;
    const once = (subject: unknown, look: () => Promise<void>): Promise<void> | undefined => {
      const id = JSON.stringify(subject);
      return checks.get(id) ?? checks.set(id, look()).get(id);
    };
    if (batch.matchup.gameSample !== undefined) await once(batch.matchup.setup, () => checkGame(local, batch.matchup));
    for (const entrant of batch.matchup.entrants.filter(({ source }) => isOwnCode(source))) {
      const subject = [entrantKey({ ...entrant, ...entrant.behaviour }), entrant.behaviour?.setup];
      try {
        await once(subject, () => check(local, entrant, batch.matchup));
      } catch (error) {
        if (!(error instanceof RunError) || batch.matchup.onFault !== 'disqualify') throw error;
        return faultedBatch(batch, { strategy: entrant.label, cause: `was refused by a worker. ${error.message}` });
      }
    }
    const entrants = batch.matchup.entrants.map((entrant) =>
      isOwnCode(entrant.source) ? { ...entrant, instance } : entrant,
    );
    return local.play({ ...batch, matchup: { ...batch.matchup, entrants } });
  }

  /** Ends the threads and their programs: nothing else stops a batch. Batches still wanted start over on new ones. */
  renew(): Promise<void> {
    const { local } = this;
    this.local = new Local(this.threads, this.moveTimeout);
    this.runs = new WeakMap();
    return local.close();
  }
}
