const ZERO = 48;

/** Builds text in a buffer that is used again and again, so it leaves no garbage. */
export class ByteWriter {
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  /** Returns where `count` more bytes go. */
  private claim(count: number): number {
    this.length += count;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(2 * this.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.length - count;
  }

  add(bytes: Uint8Array): void {
    const at = this.claim(bytes.length);
    this.bytes.set(bytes, at);
  }

  /** A whole number from 0, in decimal. */
  addNumber(value: number): void {
    let digits = 1;
    for (let limit = 10; limit <= value; limit *= 10) digits++;
    const start = this.claim(digits);
    for (let at = this.length - 1, rest = value; at >= start; at--) {
      const tens = Math.floor(rest / 10);
      this.bytes[at] = ZERO + rest - 10 * tens;
      rest = tens;
    }
  }

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
