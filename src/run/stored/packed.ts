// A tally takes some 40 kB as objects, and 4 kB as compressed JSON. A run of many matchups packs those at rest.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Tally } from '../../play/tally.js';
import type { RunState } from '../state.js';

const FEW_MATCHUPS = 100;

/** Small, and read across all matchups at a time. */
const LEFT_OUT = ['deals', 'faults'];

const packed = new WeakMap<Tally, Uint8Array>();
let latest: { tally: Tally; fields: Record<string, unknown> } | undefined;

export function isLarge({ plan }: Pick<RunState, 'plan'>): boolean {
  return Number(plan.variants.at(-1)?.matchups.at(-1)?.number) > FEW_MATCHUPS;
}

export function tallyJson(tally: Tally): string {
  const bytes = packed.get(tally);
  return bytes === undefined ? JSON.stringify(tally) : inflateRawSync(bytes).toString();
}

/** From now on the tally's fields are unpacked when they are read. It must not be changed until `unpack`. */
export function pack(state: RunState, tally: Tally): void {
  if (!isLarge(state) || packed.has(tally)) return;
  // Copied, since zlib's own buffer is part of a larger one.
  packed.set(tally, new Uint8Array(deflateRawSync(JSON.stringify(tally), { level: 1 })));
  for (const field of Object.keys(tally).filter((name) => !LEFT_OUT.includes(name))) {
    Object.defineProperty(tally, field, {
      get: () => {
        if (latest?.tally !== tally) latest = { tally, fields: JSON.parse(tallyJson(tally)) };
        return latest.fields[field];
      },
    });
  }
}

export function unpack(tally: Tally): void {
  if (!packed.has(tally)) return;
  for (const [field, value] of Object.entries(JSON.parse(tallyJson(tally)))) {
    Object.defineProperty(tally, field, { value, writable: true });
  }
  packed.delete(tally);
  latest = undefined;
}
