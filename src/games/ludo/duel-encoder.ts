import type { Inputs } from '../../net/inputs.js';
import type { LudoBoard } from './board.js';
import { LUDO_INPUTS, LudoEncoder } from './encoder.js';
import { Ring, Step } from './rules.js';

/** The further inputs of one side; the mover's come first. */
const enum Input {
  /** For each of its pawns, hindmost first: how far behind a rival pawn is, */
  Chased = 0,
  /** and how far ahead its own next pawn is. */
  Spacing = Chased + 4 * 32,
  PerSide = Spacing + 4 * 8,
}

export const DUEL_INPUTS = LUDO_INPUTS + 2 * Input.PerSide;

/** With two players there are few enough pairs of pawns to give the net the exact distance within each. */
export class DuelEncoder extends LudoEncoder {
  override encode(board: LudoBoard, inputs: Inputs): void {
    super.encode(board, inputs);
    for (let seat = 0; seat < 2; seat++) {
      const first = LUDO_INPUTS + (seat ^ board.player) * Input.PerSide;
      const offset = ((this.arms[seat] - this.arms[1 - seat]) & 3) * Ring.Arm;
      for (let pawn = 0; pawn < 4; pawn++) {
        const step = board.step(seat, pawn);
        if (step === Step.Base || step === Step.House) continue;
        const ahead = pawn < 3 ? board.step(seat, pawn + 1) : Step.House;
        if (ahead !== Step.House && ahead - step < 8) inputs.add(first + Input.Spacing + 8 * pawn + ahead - step, 1);
        const target = (step + offset) % Ring.Squares;
        if (step > Step.LastOnRing || target > Step.LastOnRing) continue;
        for (let rival = 0; rival < 4; rival++) {
          const from = board.step(1 - seat, rival);
          const gap = target - from;
          if (from === Step.Base || gap <= 0 || gap >= 32) continue;
          inputs.add(first + Input.Chased + 32 * pawn + gap, (step + 20) / 45);
        }
      }
    }
  }
}
