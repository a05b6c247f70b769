import type { Machine } from '../plan/machine.js';
import type { Plan } from '../plan/plan.js';
import type { Executor } from '../run/executor.js';
import type { Local } from '../run/local.js';

/** Where a plan's batches are played. */
export async function executorFor(_plan: Plan, _machine: Machine, local: Local): Promise<Executor> {
  return local;
}
