// With two players there are few enough pairs of pawns to give the net the exact distance within each.
import { add, Ring, Step, stepOf } from './position';

/** The further inputs of one side; the mover's come first. */
const enum Input {
  /** For each of its pawns, hindmost first: how far behind a rival pawn is, */
  Chased = 0,
  /** and how far ahead its own next pawn is. */
  Spacing = Chased + 4 * 32,
  PerSide = Spacing + 4 * 8,
}

export function encodeDuel(end: i32, firstInput: i32, mover: i32, apart: i32): i32 {
  for (let seat = 0; seat < 2; seat++) {
    const first = firstInput + (seat ^ mover) * Input.PerSide;
    const offset = (((2 * seat - 1) * apart) & 3) * Ring.Arm;
    for (let pawn = 0; pawn < 4; pawn++) {
      const step = stepOf(seat, pawn);
      if (step == Step.Base || step == Step.House) continue;
      const ahead = pawn < 3 ? stepOf(seat, pawn + 1) : Step.House;
      if (ahead != Step.House && ahead - step < 8) end = add(end, first + Input.Spacing + 8 * pawn + ahead - step, 1);
      const target = (step + offset) % Ring.Squares;
      if (step > Step.LastOnRing || target > Step.LastOnRing) continue;
      for (let rival = 0; rival < 4; rival++) {
        const from = stepOf(1 - seat, rival);
        const gap = target - from;
        if (from == Step.Base || gap <= 0 || gap >= 32) continue;
        end = add(end, first + Input.Chased + 32 * pawn + gap, <f64>(step + 20) / 45);
      }
    }
  }
  return end;
}
