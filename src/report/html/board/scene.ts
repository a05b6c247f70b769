// What stands and moves on a board. Only types are here, as both Node and the browser read them.

export type Spot = readonly [x: number, y: number];

/** Squares index the game's diagram. A colour is a seat's own or, from the number of players on, its second. */
export type Pile = readonly [square: number, colour: number, pieces: number];

/** One move: the squares that it leaves and reaches, its name, and what it takes. */
export type Arrow = readonly [from: number, to: number, name: string, taken: readonly Pile[]];

/** What a drawing needs of the game's diagram. */
export interface Layout {
  readonly players: number;
  readonly size: Spot;
  /** For each square, where its pieces stand. */
  readonly spots: readonly (readonly Spot[])[];
  /** For each square and seat, the number by which that seat's moves name it, if the board does not show one. */
  readonly steps: readonly (readonly (number | null)[])[];
  /** Where the board has labels of its own. */
  readonly captions: readonly Spot[];
}

/** What is drawn over the pieces. */
export interface Marks {
  /** The seat whose moves these are, and whose numbers the squares get. */
  readonly player?: number;
  /** Moves that led to the position, */
  readonly made?: readonly Arrow[];
  /** or that start from it: a play and a better one, or every legal move, each a button with a `data-move`. */
  readonly played?: readonly Arrow[];
  readonly better?: readonly Arrow[];
  readonly options?: readonly Arrow[];
}

export interface Scene extends Marks {
  readonly piles: readonly Pile[];
}

/** A whole cast, the scores that its moves have earned, those of either that are used up, and the one just used. */
export interface Hand {
  readonly player: number;
  readonly dice: readonly number[];
  readonly earned?: readonly number[];
  readonly spent?: readonly number[];
  readonly die?: number;
}
