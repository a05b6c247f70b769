import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';
import type { Key } from './stream.js';

/** The key of the streams that `subject` uses under a user's seed. */
export function keyOf(seed: string, subject: string): Key {
  // ARC4 repeats a short key, so that 1 and 11 collide, and folds a long one. A digest has neither fault.
  const digest = createHash('sha256');
  const generator = seedrandom(`${digest.update(JSON.stringify([seed, subject])).digest('hex')}\0`);
  return [generator.int32(), generator.int32(), generator.int32(), generator.int32()];
}
