// For the expert at a larger table: the exact distance from each pawn to the rivals that are close behind it.
import { add, Ring, Step, stepOf } from './position';
import { RUNNER_EXPOSED, RUNNER_STEPS, RUNNERS_END } from './table';

const LONGEST_GAP = 16;

/** For each arm's seat, the steps that it has pawns on, a bit each. The base is the top bit. */
const HELD = memory.data(32, 8);

/** After `encodeTable`. The inputs go by seat from the mover's, whether the pawn can be captured, rival, and gap. */
export function encodeGaps(end: i32, firstInput: i32, players: i32, mover: i32): i32 {
  store<i64>(8 * 3, 0, HELD);
  for (let seat = 0; seat < players; seat++) {
    let held: i64 = 0;
    for (let pawn = 0; pawn < 4; pawn++) held |= <i64>1 << <i64>stepOf(seat, pawn);
    store<i64>(8 * seat, held, HELD);
  }
  for (let seat = 0; seat < players; seat++) {
    for (let runner = 16 * seat; runner < load<i32>(16 * seat, RUNNERS_END); runner += 4) {
      const step = load<i32>(runner, RUNNER_STEPS);
      const first = firstInput + 3 * LONGEST_GAP * (2 * ((seat - mover) & 3) + load<i32>(runner, RUNNER_EXPOSED));
      let chasers = chasersOf(step, seat, 1) | (chasersOf(step, seat, 2) << LONGEST_GAP) | (chasersOf(step, seat, 3) << (2 * LONGEST_GAP));
      for (; chasers != 0; chasers &= chasers - 1) end = add(end, first + <i32>ctz(chasers), <f64>(step + 20) * (1.0 / 45));
    }
  }
  return end;
}

/** The pawns of the seat `arms` back that are close behind a step and will pass it, a bit each, the furthest lowest. */
@inline function chasersOf(step: i32, seat: i32, arms: i32): i64 {
  const around = step + arms * Ring.Arm;
  const target = select(around - Ring.Squares, around, around >= Ring.Squares);
  const behind = (load<i64>(8 * ((seat - arms) & 3), HELD) << <i64>(63 - target) << 1) >>> (64 - LONGEST_GAP);
  return select<i64>(0, behind, target > Step.LastOnRing);
}
