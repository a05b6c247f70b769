import type { Inputs } from './inputs.js';
import { type Kernels, loadKernels } from './kernels.js';

export interface Shape {
  readonly inputs: number;
  /** A multiple of 32. */
  readonly hidden: number;
  readonly outputs: number;
}

/** Byte addresses in the net's memory. */
const enum At {
  InputList = 0,
  /** After room for 2,047 inputs that are not zero. */
  OutputList = 16384,
  Hidden = OutputList + 64,
  Gradient = Hidden + 2048,
  Weights = Gradient + 2048,
}

/** e^x for x ≤ 0, by multiplication alone: `Math.exp` may differ between machines in its last bit. */
function exp(x: number): number {
  const small = Math.max(x, -40) / 256;
  let power = 1 + small * (1 + small * (0.5 + small * (1 / 6)));
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return power;
}

/** Sparse inputs, one rectified hidden layer, and a softmax over the outputs of the seats in play. */
export class Net implements Inputs {
  /** A row of `hidden` weights for each input, then one for each output. */
  readonly weights: Float32Array;
  /** The list of inputs, as words and as floats. */
  declare readonly words: Int32Array;
  declare private readonly floats: Float32Array;
  /** How many words of the list are in use. */
  length = 0;
  declare private readonly kernels: Kernels;
  declare private readonly rowBytes: number;
  declare private readonly firstOutput: number;

  constructor(shape: Shape) {
    const rows = shape.inputs + shape.outputs;
    this.rowBytes = 4 * shape.hidden;
    this.firstOutput = At.Weights + shape.inputs * this.rowBytes;
    const { kernels, buffer } = loadKernels(At.Weights + rows * this.rowBytes);
    this.kernels = kernels;
    this.words = new Int32Array(buffer, 0, At.Hidden / 4);
    this.floats = new Float32Array(buffer, 0, At.Hidden / 4);
    this.weights = new Float32Array(buffer, At.Weights, rows * shape.hidden);
  }

  add(input: number, value: number): void {
    const { length } = this;
    this.words[length] = At.Weights + Math.imul(input, this.rowBytes);
    this.floats[length + 1] = value;
    // A zero is overwritten by the next input, which costs less than a branch.
    this.length = length + (((this.words[length + 1] | -this.words[length + 1]) >>> 31) << 1);
  }

  /** Writes the chance of each of `seats` seats, whose outputs are `outputs`, for the inputs added. */
  predict(outputs: Int32Array, seats: number, chances: Float64Array): void {
    const { kernels, rowBytes } = this;
    kernels.gather(At.Hidden, rowBytes, At.InputList, 4 * this.length, 0);
    let top = Number.NEGATIVE_INFINITY;
    for (let seat = 0; seat < seats; seat++) {
      chances[seat] = kernels.dot(At.Hidden, this.firstOutput + outputs[seat] * rowBytes, rowBytes);
      top = Math.max(top, chances[seat]);
    }
    let total = 0;
    for (let seat = 0; seat < seats; seat++) {
      chances[seat] = chances[seat] === top ? 1 : exp(chances[seat] - top);
      total += chances[seat];
    }
    for (let seat = 0; seat < seats; seat++) chances[seat] /= total;
  }

  /** One step of gradient descent after `predict`. Each nudge is the learning rate times a seat's error. */
  nudge(outputs: Int32Array, seats: number, nudges: Float64Array): void {
    const { kernels, rowBytes } = this;
    for (let seat = 0; seat < seats; seat++) {
      this.words[At.OutputList / 4 + 2 * seat] = this.firstOutput + outputs[seat] * rowBytes;
      this.floats[At.OutputList / 4 + 2 * seat + 1] = nudges[seat];
    }
    const end = At.OutputList + 8 * seats;
    kernels.gather(At.Gradient, rowBytes, At.OutputList, end, Number.NEGATIVE_INFINITY);
    kernels.gate(At.Gradient, At.Hidden, rowBytes);
    kernels.scatter(At.Hidden, rowBytes, At.OutputList, end);
    kernels.scatter(At.Gradient, rowBytes, At.InputList, 4 * this.length);
  }
}
