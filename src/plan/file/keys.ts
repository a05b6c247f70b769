// Settles the spelling of a map's keys, and checks the shape of their values.
import type { z } from 'zod';
import { findName, nearestName, unknownName } from '../../base/names.js';
import { quoted } from '../../base/text.js';
import { type Entry, type Node, plainOf } from './node.js';
import { type Place, refuseAt } from './place.js';

export function refuseRepeat(key: string, place: Place, first: Place): never {
  const line = first === undefined ? '' : `; it is also on line ${first.slice(first.lastIndexOf(':') + 1)}`;
  refuseAt(place, `The key ${quoted(key)} is repeated${line}. Keep one.`);
}

/** Entries by the name that `spell` gives their key. One with no value counts as absent. */
export function byName(entries: readonly Entry[], spell: (entry: Entry) => string): Map<string, Entry> {
  const named = new Map<string, Entry>();
  for (const entry of entries) {
    const key = spell(entry);
    const first = named.get(key);
    if (first !== undefined) refuseRepeat(key, entry.place, first.place);
    named.set(key, { ...entry, key });
  }
  return new Map([...named].filter(([, { node }]) => node.kind !== 'empty'));
}

export function entriesOf(node: Node, what: string): readonly Entry[] {
  if (node.kind === 'map') return node.entries;
  const found = node.kind === 'empty' ? 'and is empty' : `not ${quoted(plainOf(node))}`;
  refuseAt(node.place, `${what} must be keys with values, such as "command: compare", ${found}.`);
}

/** There are too many keys to list beside a likely one. */
export function spellKey({ key, place }: Entry, keys: readonly string[]): string {
  const name = findName(key.replace(/(?<=\S) (?=\S)/g, '-'), keys);
  if (name !== undefined) return name;
  const message = unknownName('key', key, keys);
  refuseAt(place, nearestName(key, keys) === undefined ? message : message.split('\n')[0]);
}

export function checkShape({ key, place, node }: Entry, shape: z.ZodType): void {
  const value = plainOf(node);
  const issue = shape.safeParse(value).error?.issues[0];
  if (issue === undefined) return;
  if (issue.code === 'invalid_value' && node.kind === 'text') {
    refuseAt(place, unknownName(`value for ${key}:`, value, issue.values.map(String)));
  }
  const wanted = issue.code === 'invalid_value' ? `one of ${issue.values.join(', ')}` : issue.message;
  const sweepable = node.kind === 'list' && ['game', 'players', 'preset', 'position'].includes(key);
  refuseAt(
    place,
    `${key} must be ${wanted}, not ${quoted(value)}.${sweepable ? ' To play each, put it under "sweep".' : ''}`,
  );
}
