// What an experiment file asks for. Only `run` loads this, since the readers of YAML are slow to load.
import { checkKeys } from '../../base/names.js';
import { pathWord } from '../../base/shell.js';
import { optionsIn, optionsOf, readOptions } from '../read-options.js';
import { flagsFor } from '../repeat.js';
import type { Request } from '../request.js';
import { readSwitch, readText } from '../values.js';
import { expand } from './expand.js';
import { relocate } from './place.js';
import { readExperimentFile } from './read.js';
import { placeIn, valuesOf } from './settings.js';

/** `out` is the folder to use if neither the file nor the options name one. */
export function fileRequest(path: unknown, given: unknown, out?: string): Request {
  const name = readText('file', path);
  const keys = optionsOf('run').flatMap(([key, { only }]) => (only === 'flag' ? [] : [key]));
  const flags = checkKeys(given, keys);
  const file = readExperimentFile(name, flags);
  const combinations = expand(file);
  const seeds = new Set(combinations.map(({ draft }) => draft.seed));
  const seed = seeds.has(String(file.seed)) ? String(file.seed) : combinations[0].draft.seed;
  // Where experiments have seeds of their own, --seed would override them.
  const again = flagsFor({ ...flags, seed: seeds.size === 1 ? seed : undefined }, true);
  const top = valuesOf(file.settings);
  const { json, quiet, ...whole } = Object.fromEntries(optionsIn('run', 'call').map(([key]) => [key, top[key]]));
  try {
    const printing = { json: readSwitch('json', json), quiet: readSwitch('quiet', quiet) };
    const options = { ...readOptions('run', { ...whole, out: whole.out ?? out, add: flags.add }), ...printing };
    return { combinations, seed, repeat: ['run', pathWord(name), ...again], options };
  } catch (error) {
    relocate(error, (option) => placeIn(file.settings, option, undefined));
  }
}
