import { pinned } from './pinned.js';

/** 128 bits that name a family of streams. */
export type Key = readonly [number, number, number, number];

/** The finaliser of MurmurHash3: each input bit flips each output bit half the time. */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** A stream for each of four seats, from Chris Doty-Humphrey's sfc32, seeded in nanoseconds and without allocating. */
export class Streams {
  /** Four words for each stream: its a, b, c and counter. */
  private readonly words = pinned(Int32Array, 16);

  /** Starts a stream as the one for a `purpose` in a `deal`. Different arguments never share a state. */
  seed(stream: number, key: Key, deal: number, purpose: number): void {
    const { words } = this;
    const at = stream << 2;
    const a = mix(key[0] ^ (deal | 0));
    const b = mix(key[1] ^ ((deal / 2 ** 32) | 0) ^ a);
    const c = mix(key[2] ^ purpose ^ b);
    words[at] = mix(a ^ c);
    words[at + 1] = mix(b + words[at]);
    words[at + 2] = mix(c + words[at + 1]);
    words[at + 3] = key[3];
  }

  copyTo(other: Streams): void {
    other.words.set(this.words);
  }

  next(stream: number): number {
    const { words } = this;
    const at = (stream & 3) << 2;
    const b = words[at + 1];
    const c = words[at + 2];
    const counter = words[at + 3];
    const word = (words[at] + b + counter) | 0;
    words[at] = b ^ (b >>> 9);
    words[at + 1] = c + (c << 3);
    words[at + 2] = ((c << 21) | (c >>> 11)) + word;
    words[at + 3] = counter + 1;
    return word;
  }

  /** Exactly uniform below `n`, for `n` up to 256, by Lemire's multiply-and-shift in 31-bit integers. */
  small(stream: number, n: number): number {
    for (;;) {
      const product = Math.imul(this.next(stream) >>> 9, n);
      const rest = product & 0x7fffff;
      if (rest >= 256 || rest >= 0x800000 % n) return product >> 23;
    }
  }

  /** Uniform below any whole `n` up to 2^32. */
  below(stream: number, n: number): number {
    if (n <= 256) return this.small(stream, n);
    const limit = 2 ** 32 - (2 ** 32 % n);
    for (;;) {
      const word = this.next(stream) >>> 0;
      if (word < limit) return word % n;
    }
  }
}

/** One stream by itself. */
export class Stream {
  private readonly streams = new Streams();

  seed(key: Key, deal: number, purpose: number): this {
    this.streams.seed(0, key, deal, purpose);
    return this;
  }

  copyTo(other: Stream): void {
    this.streams.copyTo(other.streams);
  }

  below(n: number): number {
    return this.streams.below(0, n);
  }

  fraction(): number {
    return (this.streams.next(0) >>> 0) / 2 ** 32;
  }
}
