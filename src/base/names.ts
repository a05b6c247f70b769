import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.js';
import { listed, printable, quoted } from './text.js';

/** Names match whatever their letter case, and with `_`, `-` or nothing between words. */
function folded(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/(?<=[a-z0-9])[-_](?=[a-z0-9])/g, '');
}

export function findName<Name extends string>(given: string, names: readonly Name[]): Name | undefined {
  return names.find((name) => name === given) ?? names.find((name) => folded(name) === folded(given));
}

export function nearestName(given: string, names: readonly string[]): string | undefined {
  const typed = folded(given).slice(0, 100);
  const gap = (name: string): number =>
    typed.length > 2 && folded(name).startsWith(typed) ? 1 : distance(typed, folded(name));
  const [nearest] = [...names].sort((a, b) => gap(a) - gap(b));
  return nearest !== undefined && gap(nearest) <= Math.max(typed.length > 2 ? 2 : 0, typed.length / 2)
    ? nearest
    : undefined;
}

export function unknownName(what: string, given: unknown, names: readonly string[]): string {
  const nearest = nearestName(String(given), names);
  const hint = nearest === undefined ? '' : ` Did you mean ${quoted(nearest)}?`;
  const choices = names.length === 0 ? 'There are none.' : `Choose from ${printable(listed(names))}.`;
  return `Unknown ${what} ${quoted(given)}.${hint}\n${choices}`;
}

/** The name that `given` spells, or an error that offers the nearest. */
export function chooseName<Name extends string>(what: string, given: unknown, names: readonly Name[]): Name {
  const name = typeof given === 'object' ? undefined : findName(String(given), names);
  if (name === undefined) throw new InputError(unknownName(what, given, names));
  return name;
}

/** Refuses a misspelt option, which would otherwise be ignored and give a wrong answer. */
export function checkKeys(options: unknown, keys: readonly string[]): Readonly<Record<string, unknown>> {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new InputError(`The options must be an object, not ${quoted(options)}.`);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  for (const [key] of given) if (!keys.includes(key)) throw new InputError(unknownName('option', key, keys));
  return Object.fromEntries(given);
}
