import type { Machine } from '../plan/machine.js';
import type { Plan } from '../plan/plan.js';
import type { Executor } from '../run/executor.js';
import type { Local } from '../run/local.js';

/** Where a plan's batches are played. The queue's packages are loaded only for a run that asks for it. */
export async function executorFor(plan: Plan, machine: Machine, local: Local): Promise<Executor> {
  if (machine.queue === undefined) return local;
  const { openQueue } = await import('../run/queue/open.js');
  return openQueue(plan, machine);
}
