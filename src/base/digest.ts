import { createHash } from 'node:crypto';

export type Part = Buffer | string;

/** What fingerprints are made of. */
export function digestOf(parts: readonly Part[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 20);
}
