// What the replay page gives its script. Only types are here, as both Node and the browser read them.

/** The board after one move; the first frame is the opening position. Squares index the game's diagram. */
export interface Frame {
  /** The move's number in the game, from 1. */
  readonly number: number;
  readonly player: number;
  /** What the player did, such as `plays 14/3`. */
  readonly action: string;
  /** The whole cast, those of its dice that are now used up, and the one that this move used. */
  readonly dice: readonly number[];
  readonly spent: readonly number[];
  readonly die?: number;
  readonly path?: readonly [from: number, to: number];
  readonly piles: readonly (readonly [square: number, seat: number, pieces: number])[];
  readonly position: string;
  /** Each seat's chance to win after the last cast that was played out. */
  readonly chances: readonly number[];
  /** On the last move of a cast that could have been played better. */
  readonly mistake?: Mistake;
}

export interface Mistake {
  /** The best play's chance to win less that of the one played. */
  readonly cost: number;
  readonly played: string;
  readonly best: string;
}

export interface ReplayData {
  /** Each seat's letter and label. */
  readonly seats: readonly (readonly [letter: string, label: string])[];
  /** For each square, where its pieces stand. */
  readonly spots: readonly (readonly (readonly [x: number, y: number])[])[];
  readonly frames: readonly Frame[];
}
