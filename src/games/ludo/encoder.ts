// What the net sees of a Ludo position. A change here needs `npm run train`.
import { pinned } from '../../base/pinned.js';
import type { Encoder, Inputs } from '../../net/inputs.js';
import * as faces from '../dice.js';
import type { LudoBoard } from './board.js';
import { armOf, entersOn, isSafe, type LudoRules, OPTIONS, Ring, Step } from './rules.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { chanceOfFaces } = faces;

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

/**
 * A threat is one number, so that those of several pawns add without a branch: six bits for the dice that hit
 * at once, six for those that hit after a 6, and above them how closely the pawn follows, in fortieths.
 */
const enum Threat {
  AfterSix = 6,
  Pursuit = 12,
  /** Added to a gap to index `THREATS`, since a rival may be ahead. */
  Level = 64,
}

const pursuitAt = (gap: number): number => (gap > 0 && gap < 26 ? 26 - gap : 0) << Threat.Pursuit;

/** By how many steps a rival on the ring is behind. */
const THREATS = Int32Array.from({ length: 2 * Threat.Level }, (_, index) => {
  const gap = index - Threat.Level;
  return pursuitAt(gap) | (gap > 0 && gap <= 12 ? 1 << (gap - 1) : 0);
});

/** By how far a pawn is past the starting square of a rival that waits in its base. */
const BASE_THREATS = Int32Array.from(
  { length: Ring.Squares },
  (_, step) => pursuitAt(step + 6) | (step > 0 && step <= 6 ? 1 << (Threat.AfterSix + step - 1) : 0),
);

/** The chance of a hit, by a threat's twelve bits of dice. */
const HIT_CHANCES = Float64Array.from({ length: 4096 }, (_, dice) =>
  Math.min(1, chanceOfFaces(dice & 63) + chanceOfFaces((dice >> Threat.AfterSix) | (dice & 31)) / 6),
);

// Notes on the position being encoded. They are the module's, so that V8 compiles their addresses in.
/** Each seat's distinct steps on the ring, and for each the bits of a threat that it can carry out. */
const runners = pinned(Int32Array, 4);
const runnerSteps = pinned(Uint8Array, 16);
const runnerReach = pinned(Int32Array, 16);
const runnerExposed = pinned(Int32Array, 16);
/** For each seat, all bits set if it has a pawn in its base. */
const waiting = pinned(Int32Array, 4);
const hunting = pinned(Float64Array, 4);
const stakes = pinned(Float64Array, 4);

export class LudoEncoder implements Encoder<LudoBoard> {
  declare protected readonly arms: number[];
  /** For a seat, its step and each later seat: that seat in two bits, and above them its step on the same square. */
  private readonly meetings = new Uint8Array(4 << 8);
  declare private readonly ruleInputs: number[];
  /** For each step of the ring, the most pawns that can be captured there. */
  declare private readonly exposed: Uint8Array;
  /** For each step of a rival's route, the chance that a pawn from its base lands there. */
  private readonly entryChances = new Float64Array(Ring.Squares);

  constructor(rules: LudoRules, players: number) {
    const most = rules.stacks === 'captured' ? 4 : 1;
    this.arms = Array.from({ length: players }, (_, seat) => armOf(rules, players, seat));
    for (const index of this.meetings.keys()) {
      const seat = (index >> 8) % players;
      const rival = (seat + (index & 3)) % players;
      const around = ((index >> 2) & 63) + ((this.arms[seat] - this.arms[rival]) & 3) * Ring.Arm;
      this.meetings[index] = ((around % Ring.Squares) << 2) | rival;
    }
    this.ruleInputs = VARIED.flatMap(({ name, value }, index) => (rules[name] === value ? [Input.Rules + index] : []));
    this.exposed = Uint8Array.from({ length: Ring.Squares }, (_, step) => (isSafe(rules, step) ? 0 : most));
    this.entryChances[Step.Start] = [1, 2, 3, 4, 5, 6].filter((die) => entersOn(rules, die)).length / 6;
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
      inputs.add(this.output(board, seat) * Input.PerSeat + Input.Hunting, hunting[seat]);
    }
  }

  private encodePawns(board: LudoBoard, seat: number, inputs: Inputs): void {
    const first = this.output(board, seat) * Input.PerSeat;
    let runner = 4 * seat;
    let progress = 0;
    let out = 0;
    let home = 0;
    let playable = 0;
    let twice = 0;
    for (let pawn = 0; pawn < 4; pawn++) runnerReach[runner + pawn] = 0;
    for (let pawn = 0; pawn < 4; ) {
      const step = board.step(seat, pawn);
      let pawns = 1;
      while (pawn + pawns < 4 && board.step(seat, pawn + pawns) === step) pawns++;
      pawn += pawns;
      inputs.add(first + Input.Pawns + step + 1, pawns === 1 ? 1 : 0.6 * pawns);
      const dice = board.playableDice(seat, step);
      twice |= playable & dice;
      playable |= dice;
      if (step === Step.Base) {
        if (dice === 0) inputs.add(first + Input.Blocked + 14, 1);
        continue;
      }
      out += pawns;
      progress += pawns * (step + 10);
      if (step === Step.House) home = pawns;
      else if (pawns > 1) inputs.add(first + Input.Stack + (step >> 1), 1);
      if (step > Step.LastOnRing) continue;
      if (dice !== 63) inputs.add(first + Input.Blocked + (step >> 2), 1 - chanceOfFaces(dice));
      runnerSteps[runner] = step;
      runnerExposed[runner] = (pawns - 1 - this.exposed[step]) >>> 31;
      runnerReach[runner++] = dice | ((-(dice >> 5) & 63) << Threat.AfterSix) | (-1 << Threat.Pursuit);
    }
    runners[seat] = runner;
    waiting[seat] = (out - 4) >> 31;
    hunting[seat] = 0;
    inputs.add(first + Input.Phase + 5 * out + home, 1);
    inputs.add(first + Input.Progress, progress / 66 - 2);
    inputs.add(first + Input.Hindmost, (board.step(seat, 0) & ~waiting[seat]) / 40);
    inputs.add(first + Input.Idle, chanceOfFaces(playable ^ 63));
    inputs.add(first + Input.Choice, chanceOfFaces(twice) / 2);
  }

  /** What all of a rival's pawns can do to a step of its route. */
  private threatTo(target: number, rival: number): number {
    const level = target + Threat.Level;
    const at = rival << 2;
    const onRing =
      (THREATS[level - runnerSteps[at]] & runnerReach[at]) +
      (THREATS[level - runnerSteps[at | 1]] & runnerReach[at | 1]) +
      (THREATS[level - runnerSteps[at | 2]] & runnerReach[at | 2]) +
      (THREATS[level - runnerSteps[at | 3]] & runnerReach[at | 3]);
    // The two never share a die: a pawn on the ring needs a 6 first only beyond step 6.
    const threat = onRing + (BASE_THREATS[target] & waiting[rival]);
    return threat & ((target - Step.LastOnRing - 1) >> 31);
  }

  private encodeDangers(board: LudoBoard, seat: number, inputs: Inputs): void {
    const first = this.output(board, seat) * Input.PerSeat;
    const { meetings } = this;
    const { players } = board;
    for (let rival = 0; rival < 4; rival++) stakes[rival] = 0;
    for (let runner = 4 * seat; runner < runners[seat]; runner++) {
      const step = runnerSteps[runner];
      const exposed = runnerExposed[runner];
      let spared = 1;
      let pursuit = 0;
      for (let others = 1; others < players; others++) {
        const meeting = meetings[(seat << 8) | (step << 2) | others];
        const rival = meeting & 3;
        const target = meeting >> 2;
        const threat = this.threatTo(target, rival);
        const chance = exposed * (HIT_CHANCES[threat & 4095] + this.entryChances[target] * (waiting[rival] & 1));
        pursuit = (pursuit + (threat >> Threat.Pursuit)) | 0;
        spared *= 1 - chance;
        stakes[rival] += chance * (step + 10);
        hunting[rival] += 2 * chance;
      }
      inputs.add(first + Input.Risk + (step >> 2), 4 * (1 - spared));
      inputs.add(first + Input.Pursuit + (step >> 2), (pursuit << exposed) * 0.0125);
    }
    for (let rival = 0; rival < players; rival++) {
      inputs.add(first + Input.Stake + this.output(board, rival), stakes[rival] * (1 / 12));
    }
  }
}
