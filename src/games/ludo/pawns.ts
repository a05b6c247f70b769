// A seat's four pawns are one word: a byte each, holding its step plus 1, the hindmost in the lowest byte.
// Kept in order without a branch, they give the moves in order and equal positions equal words.

/** A pawn's step plus 1. Pawns count from 0 to 3, hindmost first. */
export function byteOf(pawns: number, pawn: number): number {
  return (pawns >> (pawn << 3)) & 63;
}

/** The pawns after one of them has gone to the step plus 1 that is `byte`. */
export function withPawnAt(pawns: number, pawn: number, byte: number): number {
  const behind = ~(-1 << (pawn << 3));
  const others = (pawns & behind) | ((pawns >> 8) & ~behind);
  // Three subtractions at once: a byte keeps its top bit where the other pawn is not ahead.
  const notAhead = Math.imul((((Math.imul(byte, 0x010101) | 0x808080) - others) & 0x808080) >> 7, 255);
  return (others & notAhead) | Math.imul(byte, notAhead + 1) | ((others & ~notAhead) << 8);
}
