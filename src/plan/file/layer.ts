// One source of options: the top of a file, one of its experiments, or the flags.
import type { z } from 'zod';
import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { RawOptions } from '../values.js';
import { readPairs } from '../values.js';
import { type Axis, axesOf } from './axes.js';
import { byName, checkShape, refuseRepeat } from './keys.js';
import { type Entry, itemsOf, type Node } from './node.js';
import { type Place, refuseAt } from './place.js';
import { ruleKey } from './rule-names.js';
import { type Setting, type Settings, settingOf } from './settings.js';

export interface Layer {
  readonly place: Place;
  readonly settings: Settings;
  /** Absent if it has no `sweep`. */
  readonly axes?: readonly Axis[];
}

/** Rules are a map, or `key=value` as after --rule. */
function ruleEntries(node: Node): readonly Entry[] {
  if (node.kind === 'map') return node.entries;
  return itemsOf(node).flatMap(({ place, ...item }) => {
    const refuse = (pair: string): never =>
      refuseAt(place, `Write a rule as "key: value", such as pawns: 2, not ${quoted(pair)}.`);
    const pairs = item.kind === 'text' ? readPairs(item.text, refuse) : [];
    return pairs.map(([key, text]): Entry => ({ key, place, node: { kind: 'text', text, place } }));
  });
}

function ruleSettings(node: Node): [string, Setting][] {
  const rules = byName(ruleEntries(node), ({ key }) => ruleKey(key).slice('rules.'.length));
  return [...rules].map(([name, entry]) => [`rules.${name}`, settingOf(entry.node, entry.place)]);
}

const camelCase = (key: string): string => key.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function fileLayer(place: Place, entries: Map<string, Entry>, shapes: Record<string, z.ZodType>): Layer {
  for (const [key, other] of [['rule', 'rules'] as const, ['no-report', 'report'] as const]) {
    if (entries.has(key) && entries.has(other)) refuseRepeat(other, entries.get(key)?.place, entries.get(other)?.place);
  }
  const settings = [...entries.values()].flatMap((entry): [string, Setting][] => {
    const { key, node } = entry;
    checkShape(entry, shapes[key]);
    if (key === 'rules' || key === 'rule') return ruleSettings(node);
    const absent = key === 'sweep' || itemsOf(node).length === 0;
    return absent ? [] : [[camelCase(key), settingOf(node, entry.place)]];
  });
  const sweep = entries.get('sweep')?.node;
  return { place, settings: new Map(settings), ...(sweep?.kind === 'map' && { axes: axesOf(sweep.entries) }) };
}

export function flagLayer({ rules = {}, ...flags }: RawOptions): Layer {
  if (typeof rules !== 'object' || rules === null || Array.isArray(rules)) {
    throw new InputError(`The rules must be names with values, such as { pawns: 2 }, not ${quoted(rules)}.`);
  }
  const given = [
    ...Object.entries(flags),
    ...Object.entries(rules).map(([name, value]) => [ruleKey(name), value] as const),
  ].filter(([, value]) => value !== undefined);
  return { place: undefined, settings: new Map(given.map(([key, value]) => [key, { value, place: undefined }])) };
}
