// What a net sees of a Ludo position. The work is done in kernels/, which describes the inputs.
import type { Encoder, Inputs } from '../../net/inputs.js';
import type { LudoBoard } from './board.js';
import { armOf, entersOn, isSafe, type LudoRules, OPTIONS, Ring } from './rules.js';

const KERNELS = new URL('./kernels.wasm', import.meta.url);

/** Each takes and returns the end of the net's list of inputs, in bytes. */
interface Kernels {
  readonly PAWNS: { readonly value: number };
  encodeTable(
    end: number,
    players: number,
    mover: number,
    apart: number,
    safeOnArm: number,
    mostCaptured: number,
    entryFaces: number,
  ): number;
  encodeDuel(end: number, firstInput: number, mover: number, apart: number): number;
  encodeGaps(end: number, firstInput: number, players: number, mover: number): number;
  encodeOutlook(
    end: number,
    firstInput: number,
    players: number,
    mover: number,
    apart: number,
    safeOnArm: number,
    walls: Walls,
  ): number;
}

/** Whose pawns a stack stops. */
const enum Walls {
  Nobody,
  Rivals,
  All,
}

const enum Input {
  /** After those of the four seats in kernels/table.ts. */
  Bias = 4 * 161,
  Sixes = Bias + 1,
  Rules = Sixes + 2,
}

const VARIED = (['enter', 'safe', 'stacks', 'overshoot', 'sixes', 'bonus'] as const).flatMap((name) =>
  OPTIONS[name].values.slice(1).map((value) => ({ name, value })),
);

const TABLE_INPUTS = Input.Rules + VARIED.length;
const DUEL_INPUTS = 2 * 160;
const OUTLOOK_INPUTS = 1095;
const FIRST_GAP = TABLE_INPUTS + 4 * OUTLOOK_INPUTS;
const GAP_INPUTS = 4 * 2 * 3 * 16;

/** With `outlook`, for the expert's nets, those of kernels/outlook.ts follow, and at a larger table kernels/gaps.ts. */
export function inputCount(duel: boolean, outlook: boolean): number {
  if (duel) return TABLE_INPUTS + DUEL_INPUTS + (outlook ? 2 * OUTLOOK_INPUTS : 0);
  return outlook ? FIRST_GAP + GAP_INPUTS : TABLE_INPUTS;
}

function bitsWhere(length: number, holds: (bit: number) => boolean): number {
  return Array.from({ length }, (_, bit) => Number(holds(bit)) << bit).reduce((bits, bit) => bits | bit);
}

export class LudoEncoder implements Encoder<LudoBoard> {
  declare private readonly kernels: Kernels;
  /** Where in the net's words the kernels look for the pawns. */
  declare private readonly pawnsAt: number;
  /** The arms from one seat to the next. */
  declare private readonly apart: number;
  declare private readonly ruleInputs: number[];
  declare private readonly safeOnArm: number;
  declare private readonly mostCaptured: number;
  declare private readonly entryFaces: number;
  declare private readonly walls: Walls;
  /** The first input of the outlook, or 0 without one. */
  declare private readonly firstOutlook: number;

  constructor(rules: LudoRules, players: number, inputs: Inputs, outlook: boolean) {
    this.kernels = inputs.link<Kernels>(KERNELS);
    this.pawnsAt = this.kernels.PAWNS.value >> 2;
    this.apart = armOf(rules, players, 1);
    this.ruleInputs = VARIED.flatMap(({ name, value }, index) => (rules[name] === value ? [Input.Rules + index] : []));
    this.safeOnArm = bitsWhere(Ring.Arm, (step) => isSafe(rules, step));
    this.mostCaptured = rules.stacks === 'captured' ? 4 : 1;
    this.entryFaces = bitsWhere(6, (face) => entersOn(rules, face + 1));
    this.walls =
      rules.stacks === 'block-all' ? Walls.All : rules.stacks === 'block-opponents' ? Walls.Rivals : Walls.Nobody;
    this.firstOutlook = outlook ? inputCount(players === 2, false) : 0;
  }

  output(board: LudoBoard, seat: number): number {
    return Math.imul(seat - board.player, this.apart) & 3;
  }

  encode(board: LudoBoard, inputs: Inputs): void {
    const { kernels, apart } = this;
    const { players, player } = board;
    inputs.add(Input.Bias, 1);
    for (let index = 0; index < this.ruleInputs.length; index++) inputs.add(this.ruleInputs[index], 1);
    if (board.sixes > 0) inputs.add(Input.Sixes + board.sixes - 1, 1);
    board.describePawns(inputs.words, this.pawnsAt);
    let end = inputs.length << 2;
    end = kernels.encodeTable(end, players, player, apart, this.safeOnArm, this.mostCaptured, this.entryFaces);
    if (players === 2) end = kernels.encodeDuel(end, TABLE_INPUTS, player, apart);
    if (this.firstOutlook > 0) {
      end = kernels.encodeOutlook(end, this.firstOutlook, players, player, apart, this.safeOnArm, this.walls);
      if (players > 2) end = kernels.encodeGaps(end, FIRST_GAP, players, player);
    }
    inputs.length = end >> 2;
  }
}
