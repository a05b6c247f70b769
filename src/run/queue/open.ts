import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { Plan } from '../../plan/plan.js';
import type { Machine } from '../../plan/read-options.js';
import type { Executor } from '../executor.js';
import { readAddress } from './address.js';
import { Coordinator } from './coordinator.js';
import { newRunName, renewLease } from './runs.js';
import { Server } from './server.js';
import { ignore } from './timeout.js';

/** Longer than on threads, since a batch costs more to send. */
export const BATCH_SECONDS = 0.2;

/** Gives a run its queue, or refuses before any play. */
export async function openQueue(plan: Plan, machine: Machine): Promise<Executor> {
  const address = readAddress(machine.queue);
  const object = plan.variants
    .flatMap(({ entrants }) => entrants)
    .find(({ source }) => ['object', 'outside'].includes(source.kind));
  if (object !== undefined) {
    throw new InputError(
      `Workers cannot play ${quoted(object.label)}, which is an object or a function. Put it in a file.`,
    );
  }
  const server = new Server(address, machine.onNotice ?? ignore);
  const run = newRunName();
  await server.open(() => renewLease(server, run), machine.signal);
  // A batch of moves is megabytes, so those are kept short.
  const seconds = plan.record === 'moves' ? BATCH_SECONDS / 4 : BATCH_SECONDS;
  const coordinator = new Coordinator(server, run, seconds, machine);
  coordinator.start();
  return coordinator;
}
