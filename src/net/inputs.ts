/** The inputs of a net. Those that are not added are zero. */
export interface Inputs {
  add(input: number, value: number): void;
}

/** Turns a game's positions into a net's inputs. */
export interface Encoder<Position> {
  encode(board: Position, inputs: Inputs): void;
  /** The output of the net that stands for `seat` in this position. */
  output(board: Position, seat: number): number;
}
