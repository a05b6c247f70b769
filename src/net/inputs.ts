/** The inputs of a net. Those that are not added are zero. */
export interface Inputs {
  add(input: number, value: number): void;
  /** For an encoder in WebAssembly: the exports of its module, which runs in the net's memory. */
  link<Exports>(file: URL): Exports;
  /** That memory. The list of inputs is at its start, two words each. */
  readonly words: Int32Array;
  /** How many words of the list are in use. */
  length: number;
}

/** Turns a game's positions into a net's inputs. */
export interface Encoder<Position> {
  encode(board: Position, inputs: Inputs): void;
  /** The output of the net that stands for `seat` in this position. */
  output(board: Position, seat: number): number;
}
