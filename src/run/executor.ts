import type { Batch, BatchResult } from '../play/batch.js';

/** Plays batches somewhere: on this machine, or through a queue. */
export interface Executor {
  /** How many batches to keep in hand at once. It may change as workers come and go. */
  readonly window: number;
  /** How long a batch should take to play. */
  readonly batchSeconds: number;
  /** A strategy's fault comes back in the result. A rejection ends the run. */
  play(batch: Batch): Promise<BatchResult>;
  /** Drops the batches still in hand. */
  close(): Promise<void>;
}
