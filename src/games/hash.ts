import { mix } from '../base/stream.js';

/** A 53-bit hash of the words from `start` to `end` and one more, from two independent 32-bit lanes. */
export function hashWords(words: Int32Array, start: number, end: number, last: number): number {
  let low = Math.imul(last + 1, 0x9e3779b1);
  let high = Math.imul(last + 1, 0x7feb352d);
  for (let index = start; index < end; index++) {
    low = Math.imul(low ^ (low >>> 15) ^ words[index], 0x2c1b3c6d);
    high = Math.imul((high ^ (high >>> 13)) + words[index], 0x297a2d39);
  }
  return (mix(high) >>> 11) * 2 ** 32 + (mix(low) >>> 0);
}
