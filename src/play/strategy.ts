import type { Board, Moves, Setup, SquareKind } from '../games/game.js';

/** The value of a strategy's parameter. */
export type ParamValue = number | string | boolean;

/** A strategy's parameters by name. */
export type Params = Readonly<Record<string, ParamValue>>;

/** What a strategy sees when it has a choice. It is valid only during the call. */
export interface Turn extends Moves {
  /** The number of this game in its matchup, from 1. */
  readonly game: number;
  /** A seeded whole number from 0 to `n - 1`. Use it in place of `Math.random`, so that runs repeat. */
  random(n: number): number;
  /** What a step of the route is: `base`, `track`, `safe`, `lane` or `home`. */
  square(step: number): SquareKind;
  /** The position that a move leads to, in the game's notation. */
  after(move: number): string;
  /** A copy of the board, dice in hand, to play on freely. Each call resets and returns the same copy. */
  scratch(): Board;
}

/** Picks a move by its index, from 0 to `turn.count - 1`. */
export type Chooser = (turn: Turn) => number;

/** What `create` is told: the game, its rules, the number of players and the parameters. */
export interface Context<P extends Params = Params> extends Setup {
  readonly params: P;
}

/** A way of playing. */
export interface Strategy<P extends Params = Params> {
  /** Its label in the results. */
  readonly name: string;
  /** One line for `ludolab list`. */
  readonly about?: string;
  /** The games it can play; all, if left out. */
  readonly games?: readonly string[];
  /** Its parameters with their defaults, which also fix their types. */
  readonly params?: P;
  /** Makes the player of one seat. It may run many times in a run, and may throw to refuse its parameters. */
  create(context: Context<P>): Chooser;
}

/** Gives a strategy its types. A plain object of the same shape works too. */
export function defineStrategy<P extends Params = Params>(strategy: Strategy<P>): Strategy<P> {
  return strategy;
}
