import { type WasmMemory, wasmMemory } from '../base/wasm.js';
import type { Inputs } from './inputs.js';
import { instantiate, KERNELS, type Kernels } from './kernels.js';

export interface Shape {
  readonly inputs: number;
  /** A multiple of 32. */
  readonly hidden: number;
  readonly outputs: number;
}

/** A rounded weight is a 16-bit integer, the weight times this. */
export const SCALE = 4096;

/** Byte addresses in the net's memory. */
const enum At {
  InputList = 0,
  /** After room for 2,047 inputs that are not zero. */
  OutputList = 16384,
  Outputs = OutputList + 32,
  Chances = Outputs + 32,
  Hidden = OutputList + 128,
  Gradient = Hidden + 2048,
  /** Room for `gatherRounded` to work in. */
  Ones = Gradient + 2048,
  Sum = Ones + 8192,
  /** The data of a linked module begins halfway here. */
  Weights = 65536,
}

/** Sparse inputs, one rectified hidden layer, and a softmax over the outputs of the seats in play. */
export class Net implements Inputs {
  /** A row of `hidden` weights for each input, then one for each output. */
  readonly weights: Float32Array;
  /** The output that stands for each seat. */
  declare readonly outputs: Int32Array;
  declare readonly words: Int32Array;
  declare private readonly floats: Float32Array;
  declare private readonly chances: Float64Array;
  length = 0;
  private readonly rounded: Int16Array;
  declare private readonly roundedAt: number;
  private readonly memory: WasmMemory;
  private readonly linked = new Map<URL, unknown>();
  declare private readonly kernels: Kernels;
  declare private readonly rowBytes: number;
  declare private readonly firstOutput: number;

  constructor(shape: Shape) {
    const rows = shape.inputs + shape.outputs;
    this.rowBytes = 4 * shape.hidden;
    this.firstOutput = At.Weights + shape.inputs * this.rowBytes;
    this.memory = wasmMemory(At.Weights + 1.5 * rows * this.rowBytes);
    this.kernels = this.link<Kernels>(KERNELS);
    const { buffer } = this.memory;
    this.words = new Int32Array(buffer, 0, At.Weights / 4);
    this.floats = new Float32Array(buffer, 0, At.Weights / 4);
    this.outputs = new Int32Array(buffer, At.Outputs, 4);
    this.chances = new Float64Array(buffer, At.Chances, 4);
    this.weights = new Float32Array(buffer, At.Weights, rows * shape.hidden);
    this.rounded = new Int16Array(buffer, At.Weights + rows * this.rowBytes, shape.inputs * shape.hidden);
    this.roundedAt = this.rounded.byteOffset - At.Weights / 2;
  }

  link<Exports>(file: URL): Exports {
    const imports = { env: { memory: this.memory }, net: { firstRow: At.Weights, rowBytes: this.rowBytes } };
    if (!this.linked.has(file)) this.linked.set(file, instantiate(file, imports));
    return this.linked.get(file) as Exports;
  }

  add(input: number, value: number): void {
    const { length } = this;
    this.words[length] = At.Weights + Math.imul(input, this.rowBytes);
    this.floats[length + 1] = value;
    // A zero is overwritten by the next input, which costs less than a branch.
    this.length = length + (+(value !== 0) << 1);
  }

  /** The input whose entry in a list begins with this word. */
  inputOf(word: number): number {
    return (word - At.Weights) / this.rowBytes;
  }

  /** Writes the chance of each of `seats` seats, for the inputs added. */
  predict(seats: number, chances: Float64Array): void {
    this.kernels.gather(At.Hidden, this.rowBytes, At.InputList, this.length << 2, 0);
    this.rate(seats, chances);
  }

  /** Makes the copy of the weights that `predictRounded` uses. */
  round(): void {
    const { rounded, weights } = this;
    for (let index = 0; index < rounded.length; index++) rounded[index] = Math.floor(weights[index] * SCALE + 0.5);
  }

  /** Faster, and it uses up the inputs. They must be within ±32, two or more of them 1, and the weights within ±8. */
  predictRounded(seats: number, chances: Float64Array): void {
    this.kernels.gatherRounded(
      At.Hidden,
      this.rowBytes,
      At.InputList,
      this.length << 2,
      this.roundedAt,
      At.Ones,
      At.Sum,
    );
    this.rate(seats, chances);
  }

  private rate(seats: number, chances: Float64Array): void {
    this.kernels.rate(At.Chances, At.Outputs, seats, At.Hidden, this.firstOutput, this.rowBytes);
    for (let seat = 0; seat < seats; seat++) chances[seat] = this.chances[seat];
  }

  /**
   * One step of gradient descent after `predict`. Each nudge is the learning rate times a seat's error.
   * `paces` multiply the rate: one for each input, then one for all the outputs.
   */
  nudge(seats: number, nudges: Float64Array, paces?: Float32Array): void {
    const { kernels, rowBytes, words, floats } = this;
    for (let seat = 0; seat < seats; seat++) {
      words[At.OutputList / 4 + 2 * seat] = this.firstOutput + this.outputs[seat] * rowBytes;
      floats[At.OutputList / 4 + 2 * seat + 1] = nudges[seat];
    }
    const end = At.OutputList + 8 * seats;
    kernels.gather(At.Gradient, rowBytes, At.OutputList, end, Number.NEGATIVE_INFINITY);
    kernels.gate(At.Gradient, At.Hidden, rowBytes);
    if (paces !== undefined) {
      for (let word = 0; word < this.length; word += 2) floats[word + 1] *= paces[this.inputOf(words[word])];
      for (let seat = 0; seat < seats; seat++) floats[At.OutputList / 4 + 2 * seat + 1] *= paces[paces.length - 1];
    }
    kernels.scatter(At.Hidden, rowBytes, At.OutputList, end);
    kernels.scatter(At.Gradient, rowBytes, At.InputList, 4 * this.length);
  }
}
