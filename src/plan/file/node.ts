// The values of an experiment file, each with its line.
import { type Place, refuseAt } from './place.js';

export interface Entry {
  readonly key: string;
  readonly place: Place;
  readonly node: Node;
}

export type Node = { readonly place: Place } & (
  | { readonly kind: 'empty' }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Node[] }
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
);

export const MOST = { depth: 32, values: 200_000, characters: 10_000_000 };
export const TOO_DEEP = `This is nested too deeply; the limit is ${MOST.depth} levels.`;

/** A single value stands for a list of one, and empty items are left out. */
export function itemsOf(node: Node): readonly Node[] {
  return (node.kind === 'list' ? node.items : [node]).filter(({ kind }) => kind !== 'empty');
}

/** Aliases can nest deeper than the text does. */
export function plainOf(node: Node, depth = 0): unknown {
  if (depth > MOST.depth) refuseAt(node.place, TOO_DEEP);
  if (node.kind === 'list') return itemsOf(node).map((item) => plainOf(item, depth + 1));
  if (node.kind === 'map') return Object.fromEntries(node.entries.map((it) => [it.key, plainOf(it.node, depth + 1)]));
  return node.kind === 'text' ? node.text : null;
}
