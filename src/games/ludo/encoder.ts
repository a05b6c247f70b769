// What the net sees of a Ludo position. A change here needs `npm run train`.
import type { Encoder, Inputs } from '../../net/inputs.js';
import { chanceOfFaces } from '../dice.js';
import type { LudoBoard } from './board.js';
import { armOf, entersOn, isSafe, type LudoRules, OPTIONS, Ring, Step } from './rules.js';

/** The inputs of one seat. Seats are numbered by their arm of the board, clockwise from the mover's. */
const enum Input {
  Pawns = 0,
  Stack = Pawns + 58,
  /** By stretch of four steps: the chance of being captured by the next cast, */
  Risk = Stack + 28,
  /** how closely rivals follow, */
  Pursuit = Risk + 13,
  /** and the share of dice that stacks deny. */
  Blocked = Pursuit + 13,
  /** The steps at risk from the seat on each other arm. */
  Stake = Blocked + 15,
  Hunting = Stake + 4,
  Progress = Hunting + 1,
  Hindmost = Progress + 1,
  Idle = Hindmost + 1,
  Choice = Idle + 1,
  /** Which of the five counts of pawns out of the base goes with which of those in the house. */
  Phase = Choice + 1,
  PerSeat = Phase + 25,
  Bias = 4 * PerSeat,
  Sixes = Bias + 1,
  Rules = Sixes + 2,
}

const VARIED = (['enter', 'safe', 'stacks', 'overshoot', 'sixes', 'bonus'] as const).flatMap((name) =>
  OPTIONS[name].values.slice(1).map((value) => ({ name, value })),
);

export const LUDO_INPUTS = Input.Rules + VARIED.length;

/** How much a rival this many steps behind matters in the long run. */
const PURSUIT = Float64Array.from({ length: Ring.Squares }, (_, gap) => (gap > 0 && gap < 26 ? (26 - gap) / 40 : 0));

export class LudoEncoder implements Encoder<LudoBoard> {
  private readonly arms: number[];
  private readonly ruleInputs: number[];
  private readonly safeSteps: boolean[];
  private readonly entryChance: number;
  private readonly stacksFall: boolean;
  /** For each seat, its distinct steps on the ring and the dice playable from each. */
  private readonly runners = new Int32Array(4);
  private readonly runnerSteps = new Int32Array(16);
  private readonly runnerDice = new Int32Array(16);
  private readonly hunting = new Float64Array(4);
  private readonly stakes = new Float64Array(4);

  constructor(rules: LudoRules, players: number) {
    this.arms = Array.from({ length: players }, (_, seat) => armOf(rules, players, seat));
    this.ruleInputs = VARIED.flatMap(({ name, value }, index) => (rules[name] === value ? [Input.Rules + index] : []));
    this.safeSteps = Array.from({ length: Ring.Squares }, (_, step) => isSafe(rules, step));
    this.entryChance = [1, 2, 3, 4, 5, 6].filter((die) => entersOn(rules, die)).length / 6;
    this.stacksFall = rules.stacks === 'captured';
  }

  output(board: LudoBoard, seat: number): number {
    return (this.arms[seat] - this.arms[board.player]) & 3;
  }

  encode(board: LudoBoard, inputs: Inputs): void {
    inputs.add(Input.Bias, 1);
    for (let index = 0; index < this.ruleInputs.length; index++) inputs.add(this.ruleInputs[index], 1);
    if (board.sixes > 0) inputs.add(Input.Sixes + board.sixes - 1, 1);
    for (let seat = 0; seat < board.players; seat++) this.encodePawns(board, seat, inputs);
    for (let seat = 0; seat < board.players; seat++) this.encodeDangers(board, seat, inputs);
    for (let seat = 0; seat < board.players; seat++) {
      if (this.hunting[seat] > 0)
        inputs.add(this.output(board, seat) * Input.PerSeat + Input.Hunting, this.hunting[seat]);
    }
  }

  private encodePawns(board: LudoBoard, seat: number, inputs: Inputs): void {
    const first = this.output(board, seat) * Input.PerSeat;
    let runners = 0;
    let progress = 0;
    let out = 0;
    let home = 0;
    let playable = 0;
    let twice = 0;
    for (let pawn = 0; pawn < 4; ) {
      const step = board.step(seat, pawn);
      let pawns = 1;
      while (pawn + pawns < 4 && board.step(seat, pawn + pawns) === step) pawns++;
      pawn += pawns;
      inputs.add(first + Input.Pawns + step + 1, pawns === 1 ? 1 : 0.6 * pawns);
      if (step !== Step.Base) {
        out += pawns;
        progress += pawns * (step + 10);
      }
      if (step === Step.House) {
        home = pawns;
        continue;
      }
      const dice = board.playableDice(seat, step);
      twice |= playable & dice;
      playable |= dice;
      if (pawns > 1 && step !== Step.Base) inputs.add(first + Input.Stack + (step >> 1), 1);
      if (step === Step.Base) {
        if (dice === 0) inputs.add(first + Input.Blocked + 14, 1);
      } else if (step <= Step.LastOnRing) {
        if (dice !== 63) inputs.add(first + Input.Blocked + (step >> 2), 1 - chanceOfFaces(dice));
        this.runnerSteps[4 * seat + runners] = step;
        this.runnerDice[4 * seat + runners++] = dice;
      }
    }
    this.runners[seat] = runners;
    this.hunting[seat] = 0;
    inputs.add(first + Input.Phase + 5 * out + home, 1);
    inputs.add(first + Input.Progress, progress / 66 - 2);
    if (out === 4) inputs.add(first + Input.Hindmost, board.step(seat, 0) / 40);
    if (playable !== 63) inputs.add(first + Input.Idle, 1 - chanceOfFaces(playable));
    if (twice !== 0) inputs.add(first + Input.Choice, chanceOfFaces(twice) / 2);
  }

  private encodeDangers(board: LudoBoard, seat: number, inputs: Inputs): void {
    const first = this.output(board, seat) * Input.PerSeat;
    const { arms, stakes, runnerSteps, runnerDice } = this;
    for (let rival = 0; rival < board.players; rival++) stakes[rival] = 0;
    for (let runner = 0; runner < this.runners[seat]; runner++) {
      const step = runnerSteps[4 * seat + runner];
      const exposed = !this.safeSteps[step] && (this.stacksFall || board.pieces(seat, step) === 1);
      let spared = 1;
      let pursuit = 0;
      for (let rival = 0; rival < board.players; rival++) {
        if (rival === seat) continue;
        const target = (step + ((arms[seat] - arms[rival]) & 3) * Ring.Arm) % Ring.Squares;
        if (target > Step.LastOnRing) continue;
        let direct = 0;
        let afterSix = 0;
        for (let index = 4 * rival; index < 4 * rival + this.runners[rival]; index++) {
          const gap = target - runnerSteps[index];
          if (gap <= 0) break;
          pursuit += PURSUIT[gap];
          if (gap <= 6) direct |= runnerDice[index] & (1 << (gap - 1));
          else if (gap <= 12 && runnerDice[index] >= 32) afterSix |= 1 << (gap - 7);
        }
        let chance = 0;
        if (target < 20 && board.step(rival, 0) === Step.Base) {
          pursuit += PURSUIT[target + 6];
          if (target === Step.Start) chance = this.entryChance;
          else if (target <= 6) afterSix |= 1 << (target - 1);
        }
        if (!exposed) continue;
        chance = Math.min(1, chance + chanceOfFaces(direct) + chanceOfFaces(afterSix | (direct & 31)) / 6);
        spared *= 1 - chance;
        stakes[rival] += (chance * (step + 10)) / 12;
        this.hunting[rival] += 2 * chance;
      }
      if (spared < 1) inputs.add(first + Input.Risk + (step >> 2), 4 * (1 - spared));
      if (pursuit > 0) inputs.add(first + Input.Pursuit + (step >> 2), exposed ? pursuit : pursuit / 2);
    }
    for (let rival = 0; rival < board.players; rival++) {
      if (stakes[rival] > 0) inputs.add(first + Input.Stake + this.output(board, rival), stakes[rival]);
    }
  }
}
