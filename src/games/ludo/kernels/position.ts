// The position being encoded, and the list that its inputs go to.

export const enum Step { Base = -1, LastOnRing = 50, House = 56 }
export const enum Ring { Squares = 52, Arm = 13 }

/** Four words a seat, hindmost pawn first, as `LudoBoard.describePawns` writes them. */
export const PAWNS = memory.data(64, 16);

@inline export function stepOf(seat: i32, pawn: i32): i32 {
  return <i32>load<u8>(16 * seat + 4 * pawn, PAWNS) - 1;
}

/** A set of an arm's steps, a bit each, repeated round the ring. */
@inline export function onEveryArm(steps: i32): i64 {
  return <i64>steps * (1 | (1 << 13) | (1 << 26) | (<i64>1 << 39));
}

/** The address of the first input's weights, and the distance to the next one's. */
@external('net', 'firstRow') declare const firstRow: i32;
@external('net', 'rowBytes') declare const rowBytes: i32;

/** As `Net.add`. Takes and returns the end of the list. */
@inline export function add(end: i32, input: i32, value: f64): i32 {
  store<i32>(end, firstRow + input * rowBytes);
  store<f32>(end, <f32>value, 4);
  return end + (i32(reinterpret<i64>(value) != 0) << 3);
}

/** Room for a list of sixteen inputs. */
export const LIST_BYTES = 128;

/** Adds such a list, each input numbered `shift` higher. All its room is copied, which costs less than a branch. */
@inline export function addShifted(end: i32, list: i32, bytes: i32, shift: i32): i32 {
  const rows = i64x2.splat(<i64>(shift * rowBytes));
  for (let at = 0; at < LIST_BYTES; at += 32) {
    v128.store(end + at, i32x4.add(v128.load(list + at), rows));
    v128.store(end + at, i32x4.add(v128.load(list + at, 16), rows), 16);
  }
  return end + bytes;
}
