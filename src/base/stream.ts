/** 128 bits that name a family of streams. */
export type Key = readonly [number, number, number, number];

/** The finaliser of MurmurHash3: each input bit flips each output bit half the time. */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** Random numbers from Chris Doty-Humphrey's sfc32, seeded in nanoseconds and without allocating. */
export class Stream {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  /** Starts the stream that belongs to one `purpose` in one `deal`. Different arguments never share a state. */
  seed(key: Key, deal: number, purpose: number): this {
    const a = mix(key[0] ^ (deal | 0));
    const b = mix(key[1] ^ ((deal / 2 ** 32) | 0) ^ a);
    const c = mix(key[2] ^ purpose ^ b);
    this.a = mix(a ^ c);
    this.b = mix(b + this.a);
    this.c = mix(c + this.b);
    this.counter = key[3] | 0;
    return this;
  }

  copyTo(other: Stream): void {
    other.a = this.a;
    other.b = this.b;
    other.c = this.c;
    other.counter = this.counter;
  }

  next(): number {
    const { b, c, counter } = this;
    const word = (this.a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }

  /** Exactly uniform below `n`, for `n` up to 256, by Lemire's multiply-and-shift in 31-bit integers. */
  small(n: number): number {
    let product = Math.imul(this.next() >>> 9, n);
    if ((product & 0x7fffff) < n) product = this.unbiased(product, n) | 0;
    return product >> 23;
  }

  /** Uniform below any whole `n` up to 2^32. */
  below(n: number): number {
    if (n <= 256) return this.small(n);
    const limit = 2 ** 32 - (2 ** 32 % n);
    for (;;) {
      const word = this.next() >>> 0;
      if (word < limit) return word % n;
    }
  }

  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  private unbiased(first: number, n: number): number {
    let product = first;
    while ((product & 0x7fffff) < 0x800000 % n) product = Math.imul(this.next() >>> 9, n);
    return product;
  }
}
