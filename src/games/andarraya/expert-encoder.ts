// What the expert's net sees of an Andarraya position. A change here needs `npm run train`.
import type { Inputs } from '../../net/inputs.js';
import * as bits from './bits.js';
import type { AndarrayaBoard } from './board.js';
import { ANDARRAYA_INPUTS, AndarrayaEncoder } from './encoder.js';
import { Track } from './rules.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { countSteps, faced, lowestStep } = bits;

/** The further inputs of one side; the mover's come first. */
const enum Input {
  /** Which faces hit a disc. */
  Hitting = 0,
  /** Which sites of its start quadrant the rival holds. */
  Invaded = Hitting + 64,
  /** At the step where it is most hemmed in: how many faces are open, by how many discs have yet to leave it, */
  Trapped = Invaded + 64,
  /** and by the steps that its other discs can run meanwhile, in twelves. */
  Spare = Trapped + 7 * 16,
  /** For each step with a lone disc: whether rivals stand within one die of it, on one step or on more. */
  Exposed = Spare + 7 * 20,
  PerSide = Exposed + 24 * 2,
  /** The mover's lead in the race, in threes of steps. */
  Lead = 2 * PerSide,
  End = Lead + 64,
}

export const EXPERT_INPUTS = ANDARRAYA_INPUTS + Input.End;

/** About what a disc wastes of the die that bears it off. */
const WASTE = 2;

/** Adds what decides a blockade, a fight for the start quadrant and a close race. */
export class ExpertEncoder extends AndarrayaEncoder {
  override encode(board: AndarrayaBoard, inputs: Inputs): void {
    super.encode(board, inputs);
    const own = this.encodeSide(board, 0, inputs);
    const lead = this.encodeSide(board, 1, inputs) - own;
    inputs.add(ANDARRAYA_INPUTS + Input.Lead + Math.max(0, Math.min(63, ((lead + 99) / 3) | 0)), 1);
  }

  /** Returns the steps that the side has still to run. */
  private encodeSide(board: AndarrayaBoard, side: number, inputs: Inputs): number {
    const player = board.player ^ side;
    const first = ANDARRAYA_INPUTS + side * Input.PerSide;
    const held = side === 0 ? board.held : board.rivalHeld;
    const paired = side === 0 ? board.paired : board.rivalPaired;
    const opposed = faced(side === 0 ? board.rivalHeld : board.held);
    const closed = faced(side === 0 ? board.rivalPaired : board.paired);
    let hitting = 0;
    let race = 0;
    let discs = 0;
    // The open faces, the discs and the race so far in one number, so that the least of them has the fewest faces.
    let tightest = 7 << 16;
    for (let steps = held; steps !== 0; steps &= steps - 1) {
      const step = lowestStep(steps);
      const here = board.pieces(player, step);
      discs += here;
      race += here * (Track.Off + WASTE - step);
      hitting |= (opposed & ~closed) >> (step + 1);
      const mark = (countSteps((~closed >> (step + 1)) & 63) << 16) | (discs << 10) | race;
      tightest = Math.min(tightest, mark);
    }
    for (let steps = held & ~paired; steps !== 0; steps &= steps - 1) {
      const step = lowestStep(steps);
      const hunters = (opposed >> (step + 1)) & 63;
      inputs.add(first + Input.Exposed + 2 * step + (-(hunters & (hunters - 1)) >>> 31), -hunters >>> 31);
    }
    const open = tightest >> 16;
    inputs.add(first + Input.Hitting + (hitting & 63), 1);
    inputs.add(first + Input.Invaded + ((opposed & Track.StartQuadrant) >> 6), 1);
    inputs.add(first + Input.Trapped + 16 * open + ((tightest >> 10) & 15), 1);
    inputs.add(first + Input.Spare + 20 * open + Math.min(19, ((race - (tightest & 1023)) / 12) | 0), 1);
    return race;
  }
}
