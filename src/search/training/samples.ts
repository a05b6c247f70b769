import type { Stream } from '../../base/stream.js';
import type { Net } from '../../net/net.js';

/** The words of a sample. The net's list of inputs follows them. */
const enum At {
  Seats = 0,
  Length = 1,
  Outputs = 2,
  Targets = 6,
  Inputs = 10,
}

/** Positions with the chances that the net should give them, packed to pass between threads. */
export class Samples {
  private words: Int32Array;
  private floats: Float32Array;
  private readonly starts: number[] = [];
  private end = 0;

  /** They are written over a `spare` pack, since V8 is slow to free shared memory. */
  constructor(spare?: Int32Array) {
    this.words = new Int32Array(spare?.buffer ?? new SharedArrayBuffer(1 << 20));
    this.floats = new Float32Array(this.words.buffer);
  }

  get count(): number {
    return this.starts.length;
  }

  add(net: Net, seats: number, outputOf: (seat: number) => number): void {
    const start = this.end;
    this.end += At.Inputs + net.length;
    if (this.end > this.words.length) {
      const larger = new Int32Array(new SharedArrayBuffer(4 * this.words.byteLength));
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    this.starts.push(start);
    this.words[start + At.Seats] = seats;
    this.words[start + At.Length] = net.length;
    for (let seat = 0; seat < seats; seat++) this.words[start + At.Outputs + seat] = outputOf(seat);
    for (let word = 0; word < net.length; word++) this.words[start + At.Inputs + word] = net.words[word];
  }

  setTarget(sample: number, seat: number, chance: number): void {
    this.floats[this.starts[sample] + At.Targets + seat] = chance;
  }

  /** Shared memory, so that no thread copies it. */
  pack(): Int32Array {
    return this.words.subarray(0, this.end);
  }
}

/** Where the sample that begins at `start` ends, and the next begins. */
const endOf = (words: Int32Array, start: number): number => start + At.Inputs + words[start + At.Length];

/** An input that is 1 this often learns at the course's own rate, and none is taken to be rarer than `RAREST`. */
const USUAL = 0.05;
const RAREST = 0.0003;

/** Every sample moves the outputs, which are only shaken by a rate that suits the inputs. */
const OUTPUT_PACE = 0.1;

/** Paces for `Net.nudge` that let rare inputs catch up: each is the inverse of its input's root mean square. */
export function pacesFor(net: Net, inputs: number, packs: readonly Int32Array[]): Float32Array {
  const squares = new Float64Array(inputs);
  let samples = 0;
  for (const words of packs) {
    const floats = new Float32Array(words.buffer);
    for (let start = 0; start < words.length; start = endOf(words, start)) {
      for (let word = start + At.Inputs; word < endOf(words, start); word += 2) {
        squares[net.inputOf(words[word])] += floats[word + 1] * floats[word + 1];
      }
      samples++;
    }
  }
  return Float32Array.of(...squares.map((sum) => Math.sqrt(USUAL / (sum / samples + RAREST))), OUTPUT_PACE);
}

/** One pass of gradient descent over packed samples, shuffled. Returns the root-mean-square error. */
export function learn(
  net: Net,
  packs: readonly Int32Array[],
  rate: number,
  stream: Stream,
  paces?: Float32Array,
): number {
  const order: number[] = [];
  packs.forEach((words, pack) => {
    for (let start = 0; start < words.length; start = endOf(words, start)) {
      const swap = stream.below(order.length + 1);
      order.push(order[swap] ?? 0);
      order[swap] = start * packs.length + pack;
    }
  });
  const targets = packs.map((words) => new Float32Array(words.buffer));
  const chances = new Float64Array(4);
  let squares = 0;
  for (const entry of order) {
    const pack = entry % packs.length;
    const start = (entry - pack) / packs.length;
    const words = packs[pack];
    const seats = words[start + At.Seats];
    net.length = words[start + At.Length];
    for (let word = 0; word < net.length; word++) net.words[word] = words[start + At.Inputs + word];
    for (let seat = 0; seat < seats; seat++) net.outputs[seat] = words[start + At.Outputs + seat];
    net.predict(seats, chances);
    for (let seat = 0; seat < seats; seat++) {
      const error = targets[pack][start + At.Targets + seat] - chances[seat];
      squares += (error * error) / seats;
      chances[seat] = rate * error;
    }
    net.nudge(seats, chances, paces);
  }
  return Math.sqrt(squares / order.length);
}
