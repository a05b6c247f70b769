import { RunError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import { fingerprintOf } from '../../strategy/fingerprint.js';
import { Local } from '../local.js';

/** A worker's threads, shared by all the runs that it serves. */
export class Pool {
  local: Local;
  /** The programs whose files have been compared with their fingerprints, for each run. */
  private checked = new WeakMap<AbortSignal, Set<string>>();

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
      this.checkPrograms(batch, run);
      const { local } = this;
      const [outcome] = await Promise.allSettled([local.play(batch)]);
      // Ending threads ends their programs, which would look like the programs' own fault.
      if (local !== this.local) continue;
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    }
  }

  /** A worker may outlive an edit to a program, and would then play new code under the old fingerprint. */
  private checkPrograms({ matchup }: Batch, run: AbortSignal): void {
    const checked = this.checked.get(run) ?? new Set();
    this.checked.set(run, checked);
    for (const { label, source, fingerprint } of matchup.entrants) {
      if (source.kind !== 'program' || checked.has(fingerprint)) continue;
      if (fingerprintOf(source) !== fingerprint) {
        throw new RunError(`Its copy of ${quoted(label)} has changed since it started. Start it again.`);
      }
      checked.add(fingerprint);
    }
  }

  /** Ends the threads and their programs: nothing else stops a batch. Batches still wanted start over on new ones. */
  renew(): Promise<void> {
    const { local } = this;
    this.local = new Local(this.threads, this.moveTimeout);
    this.checked = new WeakMap();
    return local.close();
  }
}
