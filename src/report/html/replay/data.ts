// What the replay page gives its script. Only types are here, as both Node and the browser read them.
import type { Arrow, Hand, Layout, Scene } from '../board/scene.js';

/** A position faced, with the play that was made and a better one. */
export interface CostlyChoice extends Scene {
  readonly player: number;
  readonly played: readonly Arrow[];
  readonly better: readonly Arrow[];
  /** The number of the cast's first move. */
  readonly number: number;
  readonly position: string;
  /** The kind of mistake, in words. */
  readonly kind: string;
  /** The mover's chance to win after the better play, and how much less it is after the one made. */
  readonly chance: number;
  readonly cost: number;
}

/** The board after one move, with the moves of its cast so far; the first frame is the opening position. */
export interface Frame extends Scene, Hand {
  /** The move's number in the game, from 1. */
  readonly number: number;
  readonly player: number;
  /** What the player did, such as `plays 14/3`. */
  readonly action: string;
  readonly position: string;
  /** Each seat's chance to win after the last cast that was played out. Empty without a judge. */
  readonly chances: readonly number[];
  /** On the last move of a cast that could have been played better. */
  readonly mistake?: CostlyChoice;
}

export interface ReplayData extends Layout {
  /** Each seat's letter and label. */
  readonly seats: readonly (readonly [letter: string, label: string])[];
  readonly frames: readonly Frame[];
  /** The flags that give `analyze` this game and this judge. */
  readonly analyzeFlags: string;
  /** What the page shows first, if its address does not say: such as `choice-57`. */
  readonly opensAt: string;
}
