// Loads the strategies of each combination, and spells what was swept as the results and the dice need it.
import { basename } from 'node:path';
import { blame } from '../../base/errors.js';
import { chooseName, findName } from '../../base/names.js';
import { quoted } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { gameOf } from '../../games/registry.js';
import type { Spec } from '../../strategy/spec.js';
import type { Draft } from '../draft.js';
import type { EntrantLoader } from '../entrants.js';
import type { Swept, Variant } from '../plan.js';
import type { Axis } from './axes.js';
import type { Choice, Combination } from './expand.js';
import { refuseRepeat } from './keys.js';
import { type Profile, resolveParam, withParam } from './params.js';
import { at, type Place, refuseAt, relocate } from './place.js';
import type { Setting } from './settings.js';

type Value = Swept[string];

async function profilesOf(specs: readonly Spec[], loader: EntrantLoader): Promise<Profile[]> {
  const profiles: Profile[] = [];
  for (const [index, spec] of specs.entries()) {
    try {
      const { label, params } = await loader.entrant(spec);
      const { label: name } = await loader.entrant({ source: spec.source, params: [] });
      profiles.push({ spec, label, name, params });
    } catch (error) {
      blame(`strategies.${index}`, error);
    }
  }
  return profiles;
}

function sweptValue({ axis, setting }: Choice, { setup, position }: Draft, profiles: readonly Profile[]): Value {
  if (axis.kind === 'change') return String(setting.value);
  if (axis.kind === 'entrant') return profiles[axis.index].label;
  if (axis.kind === 'entrants') return profiles.map(({ label }) => label).join(' v ');
  if (axis.key === 'game') return setup.file === undefined ? setup.game : basename(setup.file.path);
  if (axis.key === 'players') return setup.players;
  if (axis.key === 'position') return `${position}`;
  if (axis.key === 'preset') return chooseName('preset', setting.value, Object.keys(gameOf(setup).presets));
  return setup.rules[sweptKey(axis, setup).slice('rules.'.length)];
}

/** A rule as its game spells it. */
function sweptKey({ key }: Axis, { rules }: Setup): string {
  return key.startsWith('rules.') ? `rules.${findName(key.slice('rules.'.length), Object.keys(rules))}` : key;
}

/** Two values that come to the same would be one variant twice, on the same dice. */
class Repeats {
  private readonly seen = new Map<Axis, Map<Value, Setting>>();

  check({ axis, setting }: Choice, value: Value): void {
    const values = this.seen.get(axis) ?? new Map<Value, Setting>();
    if ((values.get(value) ?? setting) !== setting) {
      const cure = axis.kind.startsWith('entrant') ? 'Keep one, or put LABEL= in front of each.' : 'Keep one.';
      refuseAt(setting.place, `The sweep of ${quoted(axis.key)} has ${quoted(value)} twice. ${cure}`);
    }
    this.seen.set(axis, values.set(value, setting));
  }
}

async function variantOf(
  { draft, choices, find }: Combination,
  loader: EntrantLoader,
  repeats: Repeats,
): Promise<Variant> {
  const profiles = await profilesOf(choices.length > 0 ? draft.specs : [], loader).catch((error) =>
    relocate(error, find),
  );
  const specs = [...draft.specs];
  const swept: [string, Value][] = [];
  const params = new Map<string, Place>();
  const changed = new Map<string, Place>();
  for (const choice of choices) {
    const { axis, setting } = choice;
    let pair: [string, Value];
    if (axis.kind === 'param') {
      const { index, name, key } = at(axis.place, () => resolveParam(axis, profiles));
      if (params.has(`${index}.${name}`)) refuseRepeat(key, axis.place, params.get(`${index}.${name}`));
      params.set(`${index}.${name}`, axis.place);
      changed.set(`strategies.${index}`, setting.place);
      specs[index] = withParam(specs[index], name, String(setting.value).trim());
      const entrant = await loader.entrant(specs[index]).catch((error) => relocate(error, () => setting.place));
      pair = [key, entrant.params[name]];
    } else pair = [sweptKey(axis, draft.setup), sweptValue(choice, draft, profiles)];
    repeats.check(choice, pair[1]);
    swept.push(pair);
  }
  return loader
    .variant({ ...draft, specs, swept: Object.fromEntries(swept) })
    .catch((error) => relocate(error, (option) => changed.get(option) ?? find(option)));
}

export async function variantsOf(combinations: readonly Combination[], loader: EntrantLoader): Promise<Variant[]> {
  const repeats = new Repeats();
  const variants: Variant[] = [];
  for (const combination of combinations) variants.push(await variantOf(combination, loader, repeats));
  return variants;
}
