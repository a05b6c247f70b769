// Reads the keys of a sweep.
import { findName, nearestName } from '../../base/names.js';
import { quoted } from '../../base/text.js';
import { byName, refuseRepeat } from './keys.js';
import { type Entry, itemsOf, plainOf } from './node.js';
import { type Place, refuseAt } from './place.js';
import { RULE_NAMES, ruleKey } from './rule-names.js';
import { type Setting, settingOf } from './settings.js';

/** Whose parameter is swept: an entrant by its index, or by its name or label, or with null whichever has it. */
export type Owner = number | string | null;

export type Target =
  | { readonly kind: 'option' | 'entrants' | 'change'; readonly key: string }
  | { readonly kind: 'entrant'; readonly key: string; readonly index: number }
  | {
      readonly kind: 'param';
      /** As typed, since only the strategy knows its spelling. */
      readonly key: string;
      readonly owner: Owner;
      readonly param: string;
    };

/** One key of a sweep with its list. */
export type Axis = Target & { readonly place: Place; readonly values: readonly Setting[] };

const PLAIN_KEYS = ['game', 'players', 'preset', 'position', 'strategy', 'strategies', 'change'];

function refuseKey({ key, place }: Entry): never {
  const known = [...PLAIN_KEYS, ...RULE_NAMES.map((rule) => `rules.${rule}`)];
  const nearest = nearestName(key, [...known, ...RULE_NAMES]);
  const hint = nearest === undefined ? '' : ` Did you mean "${known.includes(nearest) ? '' : 'rules.'}${nearest}"?`;
  const choices = `${PLAIN_KEYS.join(', ')}, strategies.N, rules.RULE or STRATEGY.PARAMETER`;
  refuseAt(place, `Cannot sweep ${quoted(key)}.${hint}\nChoose from ${choices}.`);
}

function indexOf(digits: string, place: Place): number {
  if (Number(digits) === 0) refuseAt(place, 'Entrants count from 1, so the first is strategies.1.');
  return Number(digits) - 1;
}

function targetOf(entry: Entry): Target {
  const { key, place } = entry;
  const [first, ...rest] = key.split('.').map((part) => part.trim());
  if (rest.length === 0) {
    const name = findName(first, PLAIN_KEYS) ?? refuseKey(entry);
    if (name === 'strategy') return { kind: 'entrant', key: name, index: 0 };
    if (name === 'change') return { kind: name, key: name };
    return { kind: name === 'strategies' ? 'entrants' : 'option', key: name };
  }
  const head = findName(first, ['rules', 'rule', 'strategy', 'strategies', 'params']);
  if (head === 'rules' || head === 'rule') {
    return { kind: 'option', key: ruleKey(rest.join('.')) };
  }
  const numbered = head === 'strategies' && /^\d+$/.test(rest[0]);
  if (numbered && rest.length === 1) {
    return { kind: 'entrant', key: `strategies.${Number(rest[0])}`, index: indexOf(rest[0], place) };
  }
  const [between, param] = [rest.slice(0, -1), rest[rest.length - 1]];
  let owner: Owner = [...(head === undefined ? [first] : []), ...between].join('.');
  if (numbered && between.length === 1) owner = indexOf(rest[0], place);
  else if (owner === '') owner = head === 'strategy' ? 0 : null;
  return { kind: 'param', key, owner, param };
}

/** `rules: { safe: […] }` is `rules.safe: […]`. */
function flattened(entry: Entry): Entry[] {
  const { key, node } = entry;
  return node.kind === 'map' ? node.entries.map((inner) => ({ ...inner, key: `${key}.${inner.key}` })) : [entry];
}

function axisOf(entry: Entry): Axis {
  const { key, place, node } = entry;
  const target = targetOf(entry);
  const items = itemsOf(node);
  if (items.length === 0) refuseAt(place, `The sweep of ${quoted(key)} has no values. Give some, or take it out.`);
  const nested = target.kind === 'entrants' ? undefined : items.find(({ kind }) => kind !== 'text');
  if (nested !== undefined) {
    refuseAt(nested.place, `The sweep of ${quoted(key)} takes single values, not ${quoted(plainOf(nested))}.`);
  }
  return { ...target, place, values: items.map((item) => settingOf(item)) };
}

export function axesOf(entries: readonly Entry[]): Axis[] {
  const axes = [...byName(entries.flatMap(flattened), (entry) => targetOf(entry).key).values()].map(axisOf);
  const [first, second] = axes.filter((axis) => axis.kind === 'entrant' && axis.index === 0);
  if (second !== undefined) refuseRepeat(first.key, second.place, first.place);
  const change = axes.find(({ kind }) => kind === 'change');
  if (change !== undefined && axes.length > 1)
    refuseAt(change.place, 'A sweep of "change" can have no other key. Give each case an experiment of its own.');
  return axes;
}
