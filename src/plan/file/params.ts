// Gives a swept parameter to the entrant that it names.
import { basename, extname } from 'node:path';
import { InputError } from '../../base/errors.js';
import { chooseName, findName, nearestName, unknownName } from '../../base/names.js';
import { counted, printable, quoted } from '../../base/text.js';
import type { Params } from '../../play/strategy.js';
import type { Spec } from '../../strategy/spec.js';
import type { Target } from './axes.js';
import { RULE_NAMES } from './rule-names.js';

type ParamTarget = Extract<Target, { kind: 'param' }>;

/** What is known of an entrant once its strategy is loaded. */
export interface Profile {
  readonly spec: Spec;
  readonly label: string;
  readonly name: string;
  readonly params: Params;
}

function stemOf({ spec: { source }, name }: Profile): string {
  return source.kind === 'file' ? basename(source.path, extname(source.path)) : name;
}

/** The entrants that fit, and the owner's spelling. A label counts before a name, and that before a file's. */
function ownersOf({ key, owner, param }: ParamTarget, profiles: readonly Profile[]): [string, Profile[]] {
  if (typeof owner === 'number') {
    if (owner < profiles.length) return [owner === 0 ? 'strategy' : `strategies.${owner + 1}`, [profiles[owner]]];
    throw new InputError(`Cannot sweep ${quoted(key)}: the experiment has ${counted(profiles.length, 'entrant')}.`);
  }
  if (owner === null) {
    const name = chooseName('parameter', param, [...new Set(profiles.flatMap(({ params }) => Object.keys(params)))]);
    return ['params', profiles.filter(({ params }) => Object.hasOwn(params, name))];
  }
  for (const nameOf of [(it: Profile) => it.label, (it: Profile) => it.name, stemOf]) {
    const name = findName(owner, profiles.map(nameOf));
    if (name !== undefined) return [name, profiles.filter((profile) => nameOf(profile) === name)];
  }
  const rule = nearestName(owner, ['rules']) && nearestName(param, RULE_NAMES);
  if (rule) throw new InputError(`Cannot sweep ${quoted(key)}. Did you mean "rules.${rule}"?`);
  throw new InputError(
    unknownName('entrant', owner, [...new Set(profiles.map(({ spec, name }) => spec.label ?? name))]),
  );
}

/** The entrant's index, the parameter's name, and the key as the results spell it. */
export function resolveParam(
  target: ParamTarget,
  profiles: readonly Profile[],
): { index: number; name: string; key: string } {
  const [owner, owners] = ownersOf(target, profiles);
  const [profile] = owners;
  const name = chooseName(`parameter of ${printable(profile.name)}:`, target.param, Object.keys(profile.params));
  const index = profiles.indexOf(profile);
  if (owners.length > 1) {
    const numbered = quoted(`strategies.${index + 1}.${name}`);
    throw new InputError(
      `${quoted(target.key)} fits ${owners.length} entrants. Use a label, or a number as in ${numbered}.`,
    );
  }
  return { index, name, key: `${owner}.${name}` };
}

export function withParam(spec: Spec, name: string, value: string): Spec {
  const at = spec.params.findIndex(([typed]) => findName(typed, [name]) !== undefined);
  return { ...spec, params: at < 0 ? [...spec.params, [name, value]] : spec.params.with(at, [name, value]) };
}
