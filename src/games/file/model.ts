// What a net sees of a game that is written as a file. A change here makes users' nets useless.
import { InputError } from '../../base/errors.js';
import { counted, printable, quoted } from '../../base/text.js';
import type { Encoder, Inputs } from '../../net/inputs.js';
import type { Model } from '../game.js';
import { FileBoard } from './board.js';
import { GameError } from './calls.js';
import type { Layout } from './layout.js';

const HIDDEN = 96;
const MOST_OWN_INPUTS = 1000;

/** The inputs of one step. */
const enum OnStep {
  /** One piece, two, or more; then how many more. */
  Pieces = 0,
  Surplus = 3,
  /** The chance that a die is the distance from some opponent behind. */
  Threat,
  Length,
}

/** The distances up to which a chasing piece has an input of its own. */
const GAPS = 24;

abstract class FileEncoder implements Encoder<FileBoard> {
  constructor(protected readonly layout: Layout) {}

  abstract readonly inputs: number;
  abstract encode(board: FileBoard, inputs: Inputs): void;

  output(board: FileBoard, seat: number): number {
    return (seat - board.player + board.players) % board.players;
  }
}

/** The colour to move, the turn's counters, and then each colour's inputs, the mover's first. */
class PlacesEncoder extends FileEncoder {
  readonly inputs: number;
  // Where the parts of a colour's inputs begin. Its steps come first.
  private readonly chased: number;
  private readonly race: number;
  private readonly perColour: number;
  private readonly firstColour: number;
  /** The chance that a cast has a die with each score. */
  private readonly chances: Float64Array;
  /** For each place, the opponents' places on its square. */
  private readonly rivalsAt: readonly (readonly number[])[];

  constructor(layout: Layout) {
    super(layout);
    const { home, colours, falls, turnCounters, playerCounters } = layout;
    this.chased = (home + 2) * OnStep.Length;
    this.race = this.chased + GAPS + 1;
    this.perColour = this.race + 1 + 2 * playerCounters.length;
    this.firstColour = colours + 2 * turnCounters.length;
    this.inputs = this.firstColour + colours * this.perColour;
    const { squareOf, placesOn, stride, players } = layout;
    const seatAt = (place: number): number => Math.floor(place / stride) % players;
    this.rivalsAt = Array.from(squareOf, (square, place) =>
      (placesOn[square] ?? []).filter((other) => seatAt(other) !== seatAt(place)),
    );
    this.chances = new Float64Array(GAPS + 1).map(
      (_, score) => falls.filter((hand) => hand.includes(score)).length / falls.length,
    );
  }

  encode(board: FileBoard, inputs: Inputs): void {
    const { colours, turnCounters, playerCounters } = this.layout;
    const firstOf = (colour: number): number =>
      this.firstColour + ((colour - board.colour + colours) % colours) * this.perColour;
    inputs.add(board.colour, 1);
    for (let colour = 0; colour < colours; colour++) this.addPieces(board, colour, firstOf(colour), inputs);
    let at = 0;
    for (; at < turnCounters.length; at++) addCounter(inputs, colours + 2 * at, board.counter(at));
    for (let colour = 0; colour < colours; colour++) {
      for (let counter = 0; counter < playerCounters.length; counter++) {
        addCounter(inputs, firstOf(colour) + this.race + 1 + 2 * counter, board.counter(at++));
      }
    }
  }

  private addPieces(board: FileBoard, colour: number, first: number, inputs: Inputs): void {
    const length = this.layout.home + 1;
    let pieces = 0;
    let progress = 0;
    for (const step of board.steps(colour)) {
      const count = board.piecesOfColour(colour, step);
      const here = first + (step + 1) * OnStep.Length;
      inputs.add(here + OnStep.Pieces + Math.min(count, 3) - 1, 1);
      if (count > 3) inputs.add(here + OnStep.Surplus, (count - 3) / 4);
      if (count === 1) inputs.add(here + OnStep.Threat, 2 * this.addChasers(board, colour, step, first, inputs));
      pieces += count;
      progress += count * (step + 1);
    }
    inputs.add(first + this.race, (2 * progress) / (pieces * length));
  }

  /** Adds how far behind a lone piece its nearest chasers are, weighed by what it has to lose. Returns their threat. */
  private addChasers(board: FileBoard, colour: number, step: number, first: number, inputs: Inputs): number {
    const { stride, home } = this.layout;
    const rivals = this.rivalsAt[stride * colour + step + 1];
    let gaps = 0;
    for (let rival = 0; rival < rivals.length; rival++) gaps |= board.behind(rivals[rival], GAPS);
    let threat = 0;
    for (let chasers = 0; gaps !== 0 && chasers < 4; chasers++) {
      const gap = Math.clz32(gaps) + 1;
      gaps ^= 1 << (32 - gap);
      inputs.add(first + this.chased + gap, 0.25 + step / home);
      threat += this.chances[gap];
    }
    return threat;
  }
}

/** On two scales, since a counter may be a flag or a score. */
function addCounter(inputs: Inputs, first: number, value: number): void {
  inputs.add(first, value / (1 + Math.abs(value)));
  inputs.add(first + 1, Math.max(-4, Math.min(4, value / 32)));
}

/** The game's own inputs and a bias. Each colour to move has its own weights, so their order need not follow the turn. */
class OwnEncoder extends FileEncoder {
  readonly inputs: number;

  constructor(
    layout: Layout,
    private readonly length: number,
  ) {
    super(layout);
    this.inputs = layout.colours * (length + 1);
  }

  encode(board: FileBoard, inputs: Inputs): void {
    const values = board.inputs();
    const first = board.colour * (this.length + 1);
    if (values?.length !== this.length || !values.every(Number.isFinite)) {
      throw new GameError(
        `The game ${this.layout.where} failed: its inputs must give ${counted(this.length, 'number')} each time, ` +
          `not ${quoted(values)}.\nPosition "${printable(board.position())}".`,
      );
    }
    for (let input = 0; input < values.length; input++) inputs.add(first + input, values[input]);
    inputs.add(first + this.length, 1);
  }
}

function encoderFor(layout: Layout): FileEncoder {
  if (layout.rules.inputs === undefined) return new PlacesEncoder(layout);
  const length = new FileBoard(layout).inputs()?.length ?? 0;
  if (length < 1 || length > MOST_OWN_INPUTS)
    throw new InputError(`its inputs must give a list of 1 to ${MOST_OWN_INPUTS} numbers`);
  return new OwnEncoder(layout, length);
}

export function modelOf(layout: Layout): Model<FileBoard> {
  const encoder = encoderFor(layout);
  return { shape: { inputs: encoder.inputs, hidden: HIDDEN, outputs: layout.players }, createEncoder: () => encoder };
}
