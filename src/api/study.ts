import { checkKeys } from '../base/names.js';
import { draftVariant, strategiesOf } from '../plan/draft.js';
import { EntrantLoader, freshSeed } from '../plan/entrants.js';
import { readMachine, readStorage } from '../plan/machine.js';
import { COMMAND_KEYS, MACHINE_KEYS, STORAGE_KEYS, STUDY_KEYS } from '../plan/options.js';
import type { Command } from '../plan/plan.js';
import { flagsFor } from '../plan/repeat.js';
import { type Outcome, playPlan, withLocal } from './session.js';

/** `compare`, `advantage` or `tournament`. */
export async function study(command: Command, given: unknown): Promise<Outcome> {
  const checked = checkKeys(given, [...COMMAND_KEYS[command], ...STUDY_KEYS, ...MACHINE_KEYS, ...STORAGE_KEYS]);
  const options = { ...checked, seed: checked.seed ?? freshSeed() };
  const draft = draftVariant(command, options, process.cwd());
  const hasObjects = draft.specs.some(({ source }) => source.kind === 'object');
  const machine = readMachine({ ...(hasObjects && { threads: 0 }), ...options });
  const storage = readStorage(options);
  return withLocal(machine, async (local) => {
    const variant = await new EntrantLoader(local.loadEntrant).variant(draft);
    const names = strategiesOf(command, options).map((strategy) =>
      typeof strategy === 'string' ? strategy : strategy.name,
    );
    const repeat = [command, ...names, ...flagsFor(options)];
    return playPlan(
      { seed: variant.seed, variants: [variant], record: storage.record, repeat },
      local,
      machine,
      storage,
    );
  });
}
