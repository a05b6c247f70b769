import { InputError } from '../base/errors.js';
import { chooseName, findName } from '../base/names.js';
import { listed, printable, quoted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import type { Entrant, Limits } from '../play/matchup.js';
import { checkPerfect, isPerfect } from '../play/solver/perfect.js';
import type { Params, ParamValue, Strategy } from '../play/strategy.js';
import { type Code, fingerprintOf } from './fingerprint.js';
import type { Instances } from './instances.js';
import { createChooser, type Loaded } from './load.js';
import type { Spec } from './spec.js';
import { sourceOf, takesNet } from './with-net.js';

export interface EntrantRequest {
  readonly spec: Spec;
  /** What it is to play; absent to ask only what it is. */
  readonly setup?: Setup;
  /** Where its games start, if not at the beginning. */
  readonly position?: string;
  readonly limits?: Limits;
}

export interface LoadedEntrant {
  readonly entrant: Entrant;
  readonly games?: readonly string[];
  readonly code: Code;
  readonly files: Loaded['files'];
}

function paramValue(name: string, text: string, standard: ParamValue): ParamValue {
  if (typeof standard === 'string') return text;
  if (typeof standard === 'boolean') return chooseName(`value for ${name}:`, text, ['true', 'false']) === 'true';
  if (text !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InputError(`The parameter ${name} takes a number, not ${quoted(text)}.`);
}

function givenParams(strategy: Strategy, spec: Spec): Params {
  const declared: Params = { ...strategy.params, ...(takesNet(spec.source) && { net: '' }) };
  const given: Record<string, ParamValue> = {};
  for (const [typed, text] of spec.params) {
    const name = chooseName(`parameter of ${printable(strategy.name)}:`, typed, Object.keys(declared));
    if (Object.hasOwn(given, name)) throw new InputError(`The parameter ${quoted(name)} is given twice.`);
    given[name] = paramValue(name, text, declared[name]);
  }
  return given;
}

/** Loads a strategy and checks that it can play, which runs its code. */
export async function loadEntrant(
  { spec, setup, position }: EntrantRequest,
  instances: Instances,
): Promise<LoadedEntrant> {
  const source = sourceOf(spec);
  const loaded = await instances.load(source, source.kind === 'object' ? '' : JSON.stringify(spec));
  const { strategy, files } = loaded;
  const code = loaded.code();
  const given = givenParams(strategy, spec);
  const pairs = Object.entries(given).map(([name, value]) => `${name}=${value}`);
  const label = spec.label ?? (pairs.length > 0 ? `${strategy.name}:${pairs.join()}` : strategy.name);
  const params = { ...strategy.params, ...given };
  if (takesNet(source)) delete params.net;
  const learns = loaded.learning !== undefined && Boolean(params[loaded.learning]);
  const entrant = { label, source, params, fingerprint: fingerprintOf(code, setup), ...(learns && { learns }) };
  const { games } = strategy;
  if (setup !== undefined) {
    if (games !== undefined && findName(setup.game, games) === undefined) {
      throw new InputError(
        `The strategy ${quoted(label)} plays ${printable(listed(games, 'and'))}, not ${setup.game}.`,
      );
    }
    if (isPerfect(entrant)) checkPerfect(setup, position === undefined ? undefined : [position]);
    createChooser(strategy, entrant, setup);
  }
  instances.assign(entrant, loaded);
  return { entrant, code, files, ...(games && { games: [...games] }) };
}
