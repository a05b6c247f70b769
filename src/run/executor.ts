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
  drop(): Promise<void>;
  /** The same, for good. */
  close(): Promise<void>;
}

/** The same under `--engine`. */
export function withEngine(executor: Executor, engine: 'auto' | 'scalar'): Executor & { readonly used: EnginesUsed } {
  const used = { lanes: 0, scalar: 0 };
  const matchups = { lanes: new Set<number>(), scalar: new Set<number>() };
  async function play(batch: Batch): Promise<BatchResult> {
    const result = await executor.play(engine === 'scalar' ? { ...batch, scalar: true } : batch);
    const played = result.lanes ? 'lanes' : 'scalar';
    used[played] = matchups[played].add(batch.matchup.number).size;
    return result;
  }
  return {
    used,
    play,
    batchSeconds: executor.batchSeconds,
    get window() {
      return executor.window;
    },
    drop: () => executor.drop(),
    close: () => executor.close(),
  };
}

/** How many matchups each engine played batches of. */
export type EnginesUsed = Readonly<Record<'lanes' | 'scalar', number>>;
