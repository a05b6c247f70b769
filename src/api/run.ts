// `run`: the experiments of a file, as one plan.
import { checkKeys } from '../base/names.js';
import { EntrantLoader } from '../plan/entrants.js';
import { type Combination, expand } from '../plan/file/expand.js';
import { SPECIAL_KEYS } from '../plan/file/experiment.js';
import { relocate } from '../plan/file/place.js';
import { readExperimentFile } from '../plan/file/read.js';
import { optionsOf, placeIn } from '../plan/file/settings.js';
import { variantsOf } from '../plan/file/variants.js';
import { type Machine, readMachine, readStorage, type Storage } from '../plan/machine.js';
import { MACHINE_KEYS, STORAGE_KEYS, STUDY_KEYS } from '../plan/options.js';
import type { Plan } from '../plan/plan.js';
import { flagsFor } from '../plan/repeat.js';
import { readSwitch, readText } from '../plan/values.js';
import type { Local } from '../run/local.js';
import { type Outcome, playPlan, withLocal } from './session.js';

/** A file that has been checked as far as is possible without running any strategy's code. */
export interface Prepared {
  readonly combinations: readonly Combination[];
  readonly seed: string;
  readonly repeat: readonly string[];
  readonly machine: Machine;
  readonly storage: Storage;
  /** How the file asks the command to print. */
  readonly json: boolean;
  readonly quiet: boolean;
}

/** `out` is the folder to use if neither the file nor the options name one. */
export function prepareRun(path: unknown, given: unknown, out?: string): Prepared {
  const name = readText('file', path);
  const flags = checkKeys(given, [...STUDY_KEYS, ...SPECIAL_KEYS, ...MACHINE_KEYS, ...STORAGE_KEYS]);
  const file = readExperimentFile(name, flags);
  const combinations = expand(file);
  const seeds = new Set(combinations.map(({ draft }) => draft.seed));
  const seed = seeds.has(String(file.seed)) ? String(file.seed) : combinations[0].draft.seed;
  // Where experiments have seeds of their own, --seed would override them.
  const again = flagsFor({ ...flags, seed: seeds.size === 1 ? seed : undefined });
  const switchedOff = ['leads', 'gauntlet'].filter((key) => flags[key] === false).map((key) => `--no-${key}`);
  const options = { out, ...optionsOf(file.settings) } as Record<string, unknown>;
  try {
    return {
      combinations,
      seed,
      repeat: ['run', name.startsWith('-') ? `./${name}` : name, ...again, ...switchedOff],
      machine: readMachine(options),
      storage: readStorage(options),
      json: readSwitch('json', options.json),
      quiet: readSwitch('quiet', options.quiet),
    };
  } catch (error) {
    relocate(error, (option) => placeIn(file.settings, option, undefined));
  }
}

/** Loads the strategies, which runs their code. */
export async function planOf({ combinations, seed, storage, repeat }: Prepared, local: Local): Promise<Plan> {
  return {
    seed,
    variants: await variantsOf(combinations, new EntrantLoader(local.loadEntrant)),
    record: storage.record,
    repeat,
  };
}

export function playRun(prepared: Prepared, listeners: Partial<Machine> = {}): Promise<Outcome> {
  const machine = { ...prepared.machine, ...listeners };
  return withLocal(machine, async (local) => playPlan(await planOf(prepared, local), local, machine, prepared.storage));
}
