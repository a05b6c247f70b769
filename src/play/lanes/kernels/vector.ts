// A vector holds one byte for each of sixteen games. A mask is a vector with -1 for yes and 0 for no.

export const LANES = 16;

const CONSTANTS = memory.data(256 * 16, 16);
for (let byte = 0; byte < 256; byte++) memory.fill(CONSTANTS + 16 * byte, <u8>byte, 16);

/** The same byte in every lane. V8 builds a constant vector in four instructions, but loads one in one. */
@inline export function all(byte: i32): v128 {
  return v128.load(16 * byte, CONSTANTS);
}

@inline export function none(): v128 { return i64x2(0, 0); }
@inline export function plus(a: v128, b: v128): v128 { return i8x16.add(a, b); }
@inline export function minus(a: v128, b: v128): v128 { return i8x16.sub(a, b); }
@inline export function least(a: v128, b: v128): v128 { return i8x16.min_u(a, b); }
@inline export function most(a: v128, b: v128): v128 { return i8x16.max_u(a, b); }
@inline export function equal(a: v128, b: v128): v128 { return i8x16.eq(a, b); }
@inline export function isZero(a: v128): v128 { return i8x16.eq(a, none()); }
@inline export function below(a: v128, b: v128): v128 { return i8x16.gt_s(b, a); }
@inline export function and(a: v128, b: v128): v128 { return v128.and(a, b); }
@inline export function or(a: v128, b: v128): v128 { return v128.or(a, b); }
@inline export function unless(a: v128, mask: v128): v128 { return v128.andnot(a, mask); }
@inline export function where(mask: v128, yes: v128, no: v128): v128 { return v128.bitselect(yes, no, mask); }

/** One more where the mask says yes. */
@inline export function counting(count: v128, mask: v128): v128 { return i8x16.sub(count, mask); }

/** Looks each index up in sixteen bytes. Beyond them lies 0. */
@inline export function lookUp(table: usize, index: v128): v128 { return i8x16.swizzle(v128.load(table), index); }

/** A set of a die's faces has a bit for each. At index `face - 1`, the set of that face alone. */
export const FACE = memory.data<u8>([1, 2, 4, 8, 16, 32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 16);

/** What does not fit a byte is worked out in 16 bits, for half of the lanes at a time. */
export const enum Half { Low, High }

@inline export function widen(bytes: v128, half: Half): v128 {
  return half === Half.Low ? i16x8.extend_low_i8x16_s(bytes) : i16x8.extend_high_i8x16_s(bytes);
}

/** Divides 16-bit numbers up to 383 by six, rounding down. */
@inline export function sixthOf(numbers: v128): v128 {
  return i16x8.shr_u(i16x8.mul(numbers, i16x8.splat(171)), 10);
}

/** The 32-bit numbers of the four lanes from `4 * quarter`. */
@inline export function quarterOf(bytes: v128, quarter: i32): v128 {
  const half = quarter < 2 ? lowBytes(bytes, none()) : highBytes(bytes, none());
  return quarter & 1 ? highPairs(half, none()) : lowPairs(half, none());
}

/** The same for a mask, which stays a mask. */
@inline export function quarterOfMask(mask: v128, quarter: i32): v128 {
  const half = quarter < 2 ? lowBytes(mask, mask) : highBytes(mask, mask);
  return quarter & 1 ? highPairs(half, half) : lowPairs(half, half);
}

// These four shuffles interleave two vectors, which every processor does in one instruction.
@inline function lowBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}
@inline function highBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
@inline function lowPairs(a: v128, b: v128): v128 { return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
@inline function highPairs(a: v128, b: v128): v128 { return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15); }

/** Four quarters as one vector of bytes. What is above 255 becomes 255. */
@inline export function joined(first: v128, second: v128, third: v128, fourth: v128): v128 {
  return i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth));
}
