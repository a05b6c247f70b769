// The streams of src/base/stream.ts, one to a lane. Each of sfc32's four words is an array of sixteen.
import { all, joined, LANES, most, quarterOf, quarterOfMask } from './vector';

const enum Word { A = 0, B = 64, C = 128, Counter = 192, End = 256 }

/** As `Purpose` in src/play/table.ts. The seat is added. */
const enum Purpose { Dice = 1, Draws = 5 }

const STREAMS = memory.data((Purpose.Draws + 4) * Word.End, 64);

/** For each lane, the least that any of its game's draws has left over, times 512. */
const LEAST_REST = memory.data(4 * LANES, 64);

let key0 = 0, key1 = 0, key2 = 0, key3 = 0;

export function setKey(a: i32, b: i32, c: i32, d: i32): void {
  key0 = a;
  key1 = b;
  key2 = c;
  key3 = d;
}

@inline function mix(word: i32): i32 {
  let x = (word ^ (word >>> 16)) * <i32>0x85ebca6b;
  x = (x ^ (x >>> 13)) * <i32>0xc2b2ae35;
  return x ^ (x >>> 16);
}

@inline function seed(lane: i32, a: i32, b: i32, purpose: i32): void {
  const at = STREAMS + purpose * Word.End + 4 * lane;
  const c = mix(key2 ^ purpose ^ b);
  const first = mix(a ^ c);
  const second = mix(b + first);
  store<i32>(at, first, Word.A);
  store<i32>(at, second, Word.B);
  store<i32>(at, mix(c + second), Word.C);
  store<i32>(at, key3, Word.Counter);
}

/** Starts a lane's streams as those of a deal. */
export function seedLane(lane: i32, dealLow: i32, dealHigh: i32, players: i32): void {
  const a = mix(key0 ^ dealLow);
  const b = mix(key1 ^ dealHigh ^ a);
  for (let seat = 0; seat < players; seat++) {
    seed(lane, a, b, Purpose.Dice + seat);
    seed(lane, a, b, Purpose.Draws + seat);
  }
  store<i32>(LEAST_REST + 4 * lane, -1);
}

@inline function drawQuarter(streams: usize, drawing: v128, limit: v128, quarter: i32): v128 {
  const at = streams + 16 * quarter;
  const on = quarterOfMask(drawing, quarter);
  const a = v128.load(at, Word.A);
  const b = v128.load(at, Word.B);
  const c = v128.load(at, Word.C);
  const counter = v128.load(at, Word.Counter);
  const word = i32x4.add(i32x4.add(a, b), counter);
  v128.store(at, v128.bitselect(v128.xor(b, i32x4.shr_u(b, 9)), a, on), Word.A);
  v128.store(at, v128.bitselect(i32x4.add(c, i32x4.shl(c, 3)), b, on), Word.B);
  v128.store(at, v128.bitselect(i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), word), c, on), Word.C);
  v128.store(at, i32x4.sub(counter, on), Word.Counter);
  const product = i32x4.mul(i32x4.shr_u(word, 9), limit);
  const rests = LEAST_REST + 16 * quarter;
  v128.store(rests, i32x4.min_u(v128.load(rests), i32x4.shl(product, 9)));
  return i32x4.shr_u(product, 23);
}

/** How a seat's dice fall, out of `falls` ways, as `Streams.small` gives it. Only `casting` streams move on. */
@inline export function throwDice(seat: i32, casting: v128, falls: i32): v128 {
  const streams = STREAMS + (Purpose.Dice + seat) * Word.End;
  const limit = i32x4.splat(falls);
  return joined(
    drawQuarter(streams, casting, limit, 0),
    drawQuarter(streams, casting, limit, 1),
    drawQuarter(streams, casting, limit, 2),
    drawQuarter(streams, casting, limit, 3),
  );
}

/** A number below each lane's own `n`, for a seat's strategy. */
@inline export function draw(seat: i32, drawing: v128, n: v128): v128 {
  const streams = STREAMS + (Purpose.Draws + seat) * Word.End;
  // A limit of 0 would leave nothing over, which looks like a rejection.
  const limits = most(n, all(1));
  return joined(
    drawQuarter(streams, drawing, quarterOf(limits, 0), 0),
    drawQuarter(streams, drawing, quarterOf(limits, 1), 1),
    drawQuarter(streams, drawing, quarterOf(limits, 2), 2),
    drawQuarter(streams, drawing, quarterOf(limits, 3), 3),
  );
}

/** `Streams.small` draws again when less than 2^23 mod n is left over. Lanes only note that it may have. */
export function mayHaveRejected(lane: i32, mostRemainder: u32): bool {
  return load<u32>(LEAST_REST + 4 * lane) >>> 9 < mostRemainder;
}
