import type { RawOptions } from '../values.js';
import { itemsOf, type Node, plainOf } from './node.js';
import type { Place } from './place.js';

/** A value, where it was given, and where each of its items was. */
export interface Setting {
  readonly value: unknown;
  readonly place: Place;
  readonly items?: readonly Setting[];
}

/** By the name that an `InputError` gives the option, such as `maxCasts` or `rules.safe`. */
export type Settings = ReadonlyMap<string, Setting>;

export function settingOf(node: Node, place = node.place): Setting {
  const items = itemsOf(node).map((item) => ({ value: plainOf(item), place: item.place }));
  return { value: plainOf(node), place, items };
}

export function listOf(items: readonly Setting[], place: Place): Setting {
  return { value: items.map(({ value }) => value), place, items };
}

/** Programs write 2 as 2.0, and a rule's values are matched as text. */
function withoutPoint(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/^(\d+)\.0+$/, '$1') : value;
}

export function valuesOf(settings: Settings): RawOptions {
  const options: Record<string, unknown> = {};
  const rules: [string, unknown][] = [];
  for (const [key, { value }] of settings) {
    if (key.startsWith('rules.')) rules.push([key.slice('rules.'.length), withoutPoint(value)]);
    else options[key] = value;
  }
  return { ...options, rules: Object.fromEntries(rules) };
}

/** Where an option was given; `otherwise` if it was not. */
export function placeIn(settings: Settings, option: string, otherwise: Place): Place {
  const [, entrant] = /^strategies\.(\d+)$/.exec(option) ?? [];
  const setting = entrant === undefined ? settings.get(option) : settings.get('strategies')?.items?.[Number(entrant)];
  return setting === undefined ? otherwise : setting.place;
}
