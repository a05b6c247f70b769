// What a command or an experiment file asks for, and the plan that comes of it.

import { checkKeys } from '../base/names.js';
import { strategyText } from '../strategy/spec.js';
import { draftVariant, strategiesOf } from './draft.js';
import { EntrantLoader, type LoadEntrant } from './entrants.js';
import { type Combination, expand } from './file/expand.js';
import { relocate } from './file/place.js';
import { readExperimentFile } from './file/read.js';
import { placeIn, valuesOf } from './file/settings.js';
import { variantsOf } from './file/variants.js';
import type { Command, Plan } from './plan.js';
import { type Options, optionsIn, optionsOf, readOptions } from './read-options.js';
import { flagsFor } from './repeat.js';
import { readSwitch, readText } from './values.js';

/** A run, checked as far as is possible without running any strategy's code. */
export interface Request {
  readonly combinations: readonly Combination[];
  readonly seed: string;
  readonly repeat: readonly string[];
  readonly options: Options;
}

export function commandRequest(command: Command, given: unknown): Request {
  const options = readOptions(command, given);
  const draft = draftVariant(command, options, process.cwd());
  const { seed } = options;
  const repeat = [
    command,
    ...strategiesOf(command, options).map(strategyText),
    ...flagsFor({ ...options.given, seed }),
  ];
  return withObjectsInline({ combinations: [{ draft, choices: [], find: () => undefined }], seed, repeat, options });
}

/** A strategy that is an object cannot be sent to a thread, so by default there are none. */
export function withObjectsInline(request: Request): Request {
  const { combinations, options } = request;
  const hasObject = combinations.some(({ draft }) => draft.specs.some(({ source }) => source.kind === 'object'));
  return hasObject && options.given.threads === undefined
    ? { ...request, options: { ...options, threads: 0 } }
    : request;
}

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
    const options = { ...readOptions('run', { ...whole, out: whole.out ?? out }), ...printing };
    return { combinations, seed, repeat: ['run', name.startsWith('-') ? `./${name}` : name, ...again], options };
  } catch (error) {
    relocate(error, (option) => placeIn(file.settings, option, undefined));
  }
}

/** Loads the strategies, which runs their code. */
export async function planOf({ combinations, seed, options, repeat }: Request, load: LoadEntrant): Promise<Plan> {
  const variants = await variantsOf(combinations, new EntrantLoader(load));
  return { ...(options.title && { title: options.title }), seed, variants, record: options.record ?? 'none', repeat };
}
