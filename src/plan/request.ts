// What a command asks for, and the plan that comes of it.

import { InputError } from '../base/errors.js';
import { type Spec, strategyText } from '../strategy/spec.js';
import { withAdded } from './add.js';
import { contestLimits } from './disqualify.js';
import { draftVariant, strategiesOf } from './draft.js';
import { EntrantLoader, type LoadEntrant } from './entrants.js';
import type { Combination } from './file/expand.js';
import { variantsOf } from './file/variants.js';
import type { Command, Plan } from './plan.js';
import { type Machine, type Options, readOptions } from './read-options.js';
import { flagsFor } from './repeat.js';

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
  return { combinations: [{ draft, choices: [], find: () => undefined }], seed, repeat, options };
}

/** A strategy that is an object cannot be sent to a thread, so by default there are none. */
export function withThreadsFor(specs: readonly Spec[], options: Options): Options {
  const hasObject = specs.some(({ source }) => source.kind === 'object');
  return hasObject && options.given.threads === undefined ? { ...options, threads: 0 } : options;
}

/** The options, with what a contest holds its entries to from the start. Refuses what a contest does not go with. */
export function withLimits({ combinations, options }: Request): Options & Machine {
  const drafts = combinations.map(({ draft }) => draft);
  const contest = drafts.find(({ onFault }) => onFault === 'disqualify');
  if (options.threads === 0 && options.given.memoryLimit !== undefined) {
    throw new InputError('--memory-limit needs at least one thread.');
  }
  if (contest === undefined) return options;
  const clash = drafts.length > 1 ? 'a sweep or several experiments' : options.record && '--record';
  if (clash) {
    throw new InputError(
      `--on-fault disqualify, the default for a folder, does not go with ${clash}. Give --on-fault stop or forfeit.`,
    );
  }
  return { ...options, limits: contestLimits(contest) };
}

/** Loads the strategies, which runs their code. */
export async function planOf({ combinations, seed, options, repeat }: Request, load: LoadEntrant): Promise<Plan> {
  const variants = await variantsOf(combinations, new EntrantLoader(load));
  const { title, record = 'none', add = [] } = options;
  let plan: Plan = { ...(title && { title }), seed, variants, record, repeat };
  for (const strategy of add) plan = await withAdded(plan, strategy, load);
  return plan;
}
