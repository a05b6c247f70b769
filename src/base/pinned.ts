type Items = Uint8Array | Int32Array | Float64Array;

interface Kind<Of extends Items> {
  new (buffer: ArrayBuffer): Of;
  readonly BYTES_PER_ELEMENT: number;
}

/** A short typed array that is kept off V8's heap, as long ones are. It never moves, so code can hold its address. */
export function pinned<Of extends Items>(Kind: Kind<Of>, length: number, itemAt = (_: number): number => 0): Of {
  const items = new Kind(new ArrayBuffer(length * Kind.BYTES_PER_ELEMENT));
  for (let index = 0; index < length; index++) items[index] = itemAt(index);
  return items;
}
