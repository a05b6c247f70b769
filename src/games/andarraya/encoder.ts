// What the net sees of an Andarraya position. A change here needs `npm run train`.
import type { Encoder, Inputs } from '../../net/inputs.js';
import { countSteps, faced, lowestStep } from './bits.js';
import type { AndarrayaBoard } from './board.js';
import { type AndarrayaRules, Track } from './rules.js';

/** The inputs of one side; the mover's come first. */
const enum Input {
  /** For each step, its count of discs, from 1 to 15. */
  Discs = 0,
  /** How many die faces can be played at all, by how many discs are left. */
  Mobility = Discs + 24 * 15,
  /** How many faces hit a disc, by how many refuges the victim has. */
  Shots = Mobility + 7 * 16,
  /** The steps still to run, in sixes. */
  Race = Shots + 7 * 7,
  PerSide = Race + 48,
  /** One input for each combination of the rule options, which is also the bias. */
  Rules = 2 * PerSide,
}

export const ANDARRAYA_INPUTS = Input.Rules + 4;

export class AndarrayaEncoder implements Encoder<AndarrayaBoard> {
  private readonly ruleInput: number;

  constructor(rules: AndarrayaRules) {
    this.ruleInput = Input.Rules + Number(rules.stuck === 'passes') + 2 * Number(rules.dice === 2);
  }

  output(board: AndarrayaBoard, player: number): number {
    return player ^ board.player;
  }

  encode(board: AndarrayaBoard, inputs: Inputs): void {
    inputs.add(this.ruleInput, 1);
    for (let side = 0; side < 2; side++) {
      const player = board.player ^ side;
      const first = side * Input.PerSide;
      const held = side === 0 ? board.held : board.rivalHeld;
      const closed = faced(side === 0 ? board.rivalPaired : board.paired);
      const lone = faced(side === 0 ? board.rivalHeld : board.held) & ~closed;
      let playable = 0;
      let hitting = 0;
      let race = 0;
      for (let steps = held; steps !== 0; steps &= steps - 1) {
        const step = lowestStep(steps);
        const discs = board.pieces(player, step);
        inputs.add(first + Input.Discs + 15 * step + discs - 1, 1);
        playable |= ~closed >> (step + 1);
        hitting |= lone >> (step + 1);
        race += discs * (Track.Off - step);
      }
      const refuges = countSteps(Track.StartQuadrant & ~faced(held));
      inputs.add(first + Input.Mobility + 16 * countSteps(playable & 63) + board.pieces(player, Track.Off), 1);
      inputs.add(first + Input.Shots + 7 * countSteps(hitting & 63) + refuges, 1);
      inputs.add(first + Input.Race + Math.min(47, (race / 6) | 0), 1);
    }
  }
}
