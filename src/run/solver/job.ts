// The job of solving: one long task, which shows how far it has come in shared memory.
import { InputError } from '../../base/errors.js';
import { printable, quoted } from '../../base/text.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { GOAL } from '../../search/solver/bounds.js';
import { LIMITS } from '../../search/solver/limits.js';
import { type Listeners, runJob, task } from '../job.js';
import type { Local } from '../local.js';
import { Stall } from '../threads/watched-threads.js';
import { type Exact, Gauge, type Problem } from './exact-chances.js';

function readGauge(gauge: Float64Array) {
  const [positions, sweeps, change, gap] = gauge;
  return positions === 0 ? undefined : { positions, limit: LIMITS.positions, sweeps, change, gap, goal: GOAL };
}

export async function solveProblem(
  problem: Omit<Problem, 'gauge'>,
  local: Local,
  listeners: Listeners<NonNullable<ReturnType<typeof readGauge>>>,
): Promise<Exact> {
  const gauge = new Float64Array(new SharedArrayBuffer(8 * Gauge.Length));
  listeners.signal?.throwIfAborted();
  const solving = local.run('solve', { ...problem, gauge }).catch((error: unknown) => {
    if (!(error instanceof Stall)) throw error;
    const { label } = problem.entrants[error.heartbeat[Heartbeat.Choice] & 3];
    throw new InputError(`The strategy ${quoted(label)} cannot be solved: it ${printable(error.message)}.`);
  });
  await runJob(
    { tasks: [task(solving, () => undefined)].values(), progress: () => readGauge(gauge) },
    local,
    listeners,
  );
  return solving;
}
