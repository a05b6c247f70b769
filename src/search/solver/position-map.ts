/** Numbers by `Board.key()`. A `Map` of millions of such keys would take several times the memory. */
export class PositionMap {
  private size = 0;

  /** Open addressing: each slot is a key plus 1, so that 0 is free, and then its number. */
  constructor(private slots: Float64Array = new Float64Array(1 << 12)) {}

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = (key << 1) & mask;
    while (slots[at] !== key + 1 && slots[at] !== 0) at = (at + 2) & mask;
    return at;
  }

  /** A key's number, or -1. */
  get(key: number): number {
    const at = this.slotOf(key);
    return this.slots[at] === 0 ? -1 : this.slots[at + 1];
  }

  /** Adds a key that is not there yet. */
  add(key: number, value: number): void {
    if (++this.size > 0.35 * this.slots.length) this.grow();
    const at = this.slotOf(key);
    this.slots[at] = key + 1;
    this.slots[at + 1] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(2 * old.length);
    this.size = 1;
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.add(old[at] - 1, old[at + 1]);
  }

  /** Replaces each number `n` with `others[n]`. */
  translate(others: Int32Array | Float64Array, slots = this.slots): void {
    for (let at = 1; at < slots.length; at += 2) slots[at] = others[slots[at]];
  }

  /** A translated copy of the slots, in memory that threads share. */
  share(others: Int32Array | Float64Array): Float64Array {
    const shared = new Float64Array(new SharedArrayBuffer(this.slots.byteLength));
    shared.set(this.slots);
    this.translate(others, shared);
    return shared;
  }
}
