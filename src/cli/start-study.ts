import type { RawOptions } from '../plan/options.js';
import type { Command } from '../plan/plan.js';
import type { Invocation } from './command.js';

export async function startStudy(command: Command, invocation: Invocation, entrants: RawOptions): Promise<void> {
  const [{ study }, { newFolderName, playAndPresent }] = await Promise.all([
    import('../api/study.js'),
    import('./present.js'),
  ]);
  await playAndPresent(invocation, (options) =>
    study(command, { out: newFolderName(command), ...options, ...entrants }),
  );
}
