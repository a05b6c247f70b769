// The further inputs of the expert's nets: what lies beyond the next cast. Each joins facts that matter only together.
import { add, onEveryArm, PAWNS, Ring, Step, stepOf } from './position';

/** The inputs of one seat; the mover's come first. A stretch is four steps. */
const enum Input {
  /** For each pawn on the ring, by its stretch: the rivals behind it, by the pawns that wait at the next start ahead; */
  Followed = 0,
  /** its rank among the seat's pawns, by how many of them are on the ring; */
  Rank = Followed + 13 * 8 * 5,
  /** and the steps that the rivals ahead of it have to lose. The base counts as a stretch here. */
  Prey = Rank + 13 * 4 * 4,
  /** How far ahead of a pawn a stack stops it, by whose that is and by the part of the route. */
  Walled = Prey + 14 * 8,
  /** The steps that all the seat's pawns can go before stacks stop them. */
  Room = Walled + 2 * 4 * 12,
  /** For each stack: the steps that the other pawns can go before it must break, by the rivals close behind it; */
  Spare = Room + 16,
  /** the dice that would break it now, by its stretch and the rivals within one die; */
  Forced = Spare + 13 * 4,
  /** and the rivals that it holds up, by its stretch. */
  Holding = Forced + 13 * 4,
  PerSeat = Holding + 13 * 3,
}

/** As in ../encoder.ts. */
const enum Walls { Nobody, Rivals, All }

const RING: i64 = (<i64>1 << (Step.LastOnRing + 1)) - 1;

/** For each seat, the steps where it has a stack that matters, a bit each. */
const STACKS = memory.data(32, 8);
/** For each pawn of the seat being encoded, how many steps it can go. */
const ROOMS = memory.data(16, 4);

// A vector holds a byte for each of the sixteen pawns.
@inline function all(byte: i32): v128 {
  return i8x16.splat(<i8>byte);
}

@inline function count(pawns: v128): i32 {
  return popcnt(i8x16.bitmask(pawns));
}

@inline function sum(bytes: v128): i32 {
  const four = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const two = i32x4.add(four, v128.shuffle<i32>(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(two, 0) + i32x4.extract_lane(two, 1);
}

/** Steps of less than two laps, brought within one. */
@inline function lapped(steps: v128): v128 {
  return i8x16.min_u(steps, i8x16.sub(steps, all(Ring.Squares)));
}

@inline function twoSeats(seat: i32): v128 {
  const byte = i32x4.splat(63);
  return i16x8.narrow_i32x4_s(v128.and(v128.load(16 * seat, PAWNS), byte), v128.and(v128.load(16 * seat + 16, PAWNS), byte));
}

@inline function squareRoot(steps: i32): i32 {
  return <i32>sqrt<f32>(<f32>steps);
}

/** The stacks of other seats, as steps of this one's route. */
@inline function rivalStacks(seat: i32, players: i32, apart: i32): i64 {
  let stacks: i64 = 0;
  for (let rival = 0; rival < players; rival++) {
    const turn = <i64>((((rival - seat) * apart) & 3) * Ring.Arm);
    const onRing = load<i64>(8 * rival, STACKS) & RING;
    if (rival != seat) stacks |= (onRing << turn) | (onRing >> (Ring.Squares - turn));
  }
  return stacks & RING;
}

/** Also notes each pawn's room. */
@inline function encodeWalls(end: i32, seat: i32, first: i32, own: i64, rivals: i64): i32 {
  let total = 0;
  for (let pawn = 0, behind = -2; pawn < 4; pawn++) {
    const step = stepOf(seat, pawn);
    const gap = <i32>ctz((own | rivals) >> <i64>(step + 1)) + 1;
    const isOwn = <i32>(own >> <i64>(step + gap)) & i32(gap <= 64);
    const room = select(0, min(Step.House - step, gap - 1 + isOwn), step == Step.Base);
    store<i32>(4 * pawn, room, ROOMS);
    total += room;
    const part = (step + 20) / 20;
    if (gap <= 12 && step != behind) end = add(end, first + Input.Walled + 48 * isOwn + 12 * part + gap - 1, 1);
    behind = step;
  }
  return add(end, first + Input.Room + min(15, squareRoot(3 * total)), 1);
}

/** `chasers` are within two dice of the stack, and `near` within one. */
@inline function encodeStack(end: i32, seat: i32, first: i32, pawn: i32, chasers: i32, near: i32): i32 {
  const step = stepOf(seat, pawn);
  let stacked = 0, spare = 0, spareDice = 0;
  for (let other = 0; other < 4; other++) {
    const room = load<i32>(4 * other, ROOMS);
    if (stepOf(seat, other) == step) {
      stacked++;
      continue;
    }
    spare += room;
    spareDice |= select(32, (1 << min(6, room)) - 1, stepOf(seat, other) == Step.Base);
  }
  end = add(end, first + Input.Spare + 4 * (stacked > 2 ? 12 : min(11, squareRoot(2 * spare))) + chasers, 1);
  const forcing = ((1 << min(6, load<i32>(4 * pawn, ROOMS))) - 1) & ~spareDice;
  if (stacked == 2) end = add(end, first + Input.Forced + 4 * (step >> 2) + near, <f64>popcnt(forcing) / 3);
  return chasers > 0 ? add(end, first + Input.Holding + 3 * (step >> 2) + chasers - 1, 1) : end;
}

export function encodeOutlook(
  end: i32, firstInput: i32, players: i32, mover: i32, apart: i32, safeOnArm: i32, walls: i32,
): i32 {
  const steps = i8x16.sub(i8x16.narrow_i16x8_s(twoSeats(0), twoSeats(2)), all(1));
  const seats = i8x16(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
  const arms = i8x16.shl(seats, apart - 1);
  const armSteps = i8x16(0, 13, 26, 39, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  const onRing = v128.and(i8x16.le_u(steps, all(Step.LastOnRing)), i8x16.lt_s(seats, all(players)));
  const running = i8x16.bitmask(onRing);
  const waiting = i8x16.bitmask(steps);
  const contested = ~(onEveryArm(safeOnArm) & RING) & ((<i64>1 << Step.House) - 1);
  for (let seat = 0; seat < players; seat++) {
    let stacks: i64 = 0;
    for (let pawn = 0; pawn < 3; pawn++) {
      stacks |= <i64>i32(stepOf(seat, pawn) == stepOf(seat, pawn + 1)) << <i64>stepOf(seat, pawn);
    }
    store<i64>(8 * seat, stacks & contested, STACKS);
  }
  for (let seat = 0; seat < players; seat++) {
    const first = firstInput + ((seat - mover) & (players == 2 ? 1 : 3)) * Input.PerSeat;
    const own = walls == Walls.All ? load<i64>(8 * seat, STACKS) : 0;
    end = encodeWalls(end, seat, first, own, walls == Walls.Nobody ? 0 : rivalStacks(seat, players, apart));

    const rivals = v128.andnot(onRing, i8x16.eq(seats, all(seat)));
    // What to add to a step of this seat's route for each rival's step on the same square, and the other way.
    const toTheirs = i8x16.swizzle(armSteps, v128.and(i8x16.sub(all(seat * apart), arms), all(3)));
    const toOwn = i8x16.swizzle(armSteps, v128.and(i8x16.sub(arms, all(seat * apart)), all(3)));
    const ahead = lapped(i8x16.add(steps, toOwn));
    const stakes = v128.and(i8x16.add(steps, all(10)), v128.and(rivals, i8x16.le_u(ahead, all(Step.LastOnRing))));
    const runners = popcnt((running >> (4 * seat)) & 15);
    for (let pawn = 0, behind = -2; pawn < 4; pawn++) {
      const step = stepOf(seat, pawn);
      const again = step == behind;
      behind = step;
      if (step > Step.LastOnRing) break;
      if (step == Step.Base && again) continue;
      const stretch = step >> 2;
      const prey = sum(v128.and(stakes, i8x16.gt_s(ahead, all(step))));
      end = add(end, first + Input.Prey + 8 * (stretch + 1) + min(7, (prey + 10 * players - 1) / (10 * players)), 1);
      if (step == Step.Base) continue;
      const targets = lapped(i8x16.add(all(step), toTheirs));
      const gaps = i8x16.sub(targets, steps);
      const following = v128.and(rivals, i8x16.gt_s(gaps, all(0)));
      const nextStart = players == 2 ? 1 - seat : (seat + min(3, step / Ring.Arm + 1)) & 3;
      const waits = nextStart < players ? popcnt((waiting >> (4 * nextStart)) & 15) : 0;
      end = add(end, first + Input.Followed + 40 * stretch + 5 * min(7, count(following)) + waits, 1);
      end = add(end, first + Input.Rank + 16 * stretch + 4 * (runners - 1) + pawn, 1);
      if (again || pawn == 3 || stepOf(seat, pawn + 1) != step) continue;
      const chasing = v128.and(following, i8x16.le_u(targets, all(Step.LastOnRing)));
      const chasers = min(3, count(v128.and(chasing, i8x16.le_s(gaps, all(12)))));
      end = encodeStack(end, seat, first, pawn, chasers, min(3, count(v128.and(chasing, i8x16.le_s(gaps, all(6))))));
    }
  }
  return end;
}
