// `check` of a folder: each entry by itself, at the table that a tournament would set.
import { relative, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { gameNamed } from '../../games/registry.js';
import { resolveSetup } from '../../games/setup.js';
import { USUAL_MEMORY, unloaded, verdictOn } from '../../plan/disqualify.js';
import type { Options } from '../../plan/read-options.js';
import { readField } from '../../strategy/field.js';
import { fileOf } from '../../strategy/spec.js';
import type { EntryCheck, FieldCheck } from './findings.js';
import { checkUp } from './strategy.js';

const UNREPEATED = {
  unseeded: 'does not repeat itself: it draws from something other than the seed',
  remembers: 'does not repeat itself: it carries memory from game to game',
};

export async function checkField(folder: string, given: Options): Promise<FieldCheck> {
  const { entries, passedOver } = readField(resolve(folder));
  if (entries.length === 0) throw new InputError(`The folder ${JSON.stringify(folder)} has no entry.`);
  const setup = resolveSetup({ ...given, players: given.players ?? gameNamed(given.game).players[0] });
  const { timeBudget, memoryLimit = USUAL_MEMORY } = given;
  const limits = { onFault: 'disqualify', timeBudget, memoryLimit } as const;
  const options = { ...given, ...limits, limits, threads: 1 };
  const terms = { ...options, setup };
  const checked: EntryCheck[] = [];
  for (const spec of entries) {
    const path = `${fileOf(spec.source)}`;
    const entry = { strategy: spec.label, file: relative('.', path) };
    try {
      const checkup = await checkUp({ source: path }, setup, options);
      const { fault, repeats } = checkup;
      const unrepeated = repeats === 'unseeded' || repeats === 'remembers' ? UNREPEATED[repeats] : null;
      const problem = fault ? verdictOn(spec.label, spec.source, fault.cause, []).reason : unrepeated;
      checked.push({ ...entry, problem, checkup });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      checked.push({ ...entry, problem: unloaded(spec, terms, error).reason });
    }
  }
  return { setup, sound: checked.every(({ problem }) => problem === null), entries: checked, passedOver };
}
