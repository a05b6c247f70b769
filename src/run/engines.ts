import type { Batch, BatchResult } from '../play/batch.js';
import type { Executor } from './executor.js';

/** How many matchups each engine played batches of. */
export interface EnginesUsed {
  readonly lanes: number;
  readonly scalar: number;
}

/** Applies `--engine` to the batches on their way to an executor, and notes which engine played them. */
export class EngineChoice implements Executor {
  private readonly matchups = { lanes: new Set<number>(), scalar: new Set<number>() };

  constructor(
    private readonly executor: Executor,
    private readonly engine: 'auto' | 'scalar',
  ) {}

  get window(): number {
    return this.executor.window;
  }

  get batchSeconds(): number {
    return this.executor.batchSeconds;
  }

  get used(): EnginesUsed {
    return { lanes: this.matchups.lanes.size, scalar: this.matchups.scalar.size };
  }

  async play(batch: Batch): Promise<BatchResult> {
    const result = await this.executor.play(this.engine === 'scalar' ? { ...batch, scalar: true } : batch);
    this.matchups[result.lanes ? 'lanes' : 'scalar'].add(batch.matchup.number);
    return result;
  }

  close(): Promise<void> {
    return this.executor.close();
  }
}
