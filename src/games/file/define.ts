// What a game's file sees of ludolab. docs/games.md is its manual.
import type { Mark, Outline, RuleOption, RuleValue, Shape } from '../game.js';

export { InputError } from '../../base/errors.js';
export { cross } from '../cross.js';

/** The step of a piece that has not set out, or has been sent back. It is written `b`. */
export const BASE = -1;

/** One way to play a die. Any further fields are the game's own, and come back to its `play`. */
export interface Move {
  readonly from: number;
  readonly to: number;
  /** Whose piece moves, if not that of the player to move. */
  readonly player?: number;
  /** What to call it, in place of `from/die`. */
  readonly name?: string;
}

/** A player's pieces on one of its steps. */
export interface Pile {
  readonly player: number;
  readonly step: number;
  readonly count: number;
}

/** A position as the rules see it. Only `play` and `pass` may change it. */
export interface Position<TurnCounter extends string = string, PlayerCounter extends string = string> {
  /** The player to move, from 0. */
  readonly player: number;
  /** The dice still to play, the one being played among them. */
  readonly dice: readonly number[];
  /** The game's `turnCounters`. They go back to 0 when the turn passes. */
  readonly turn: Record<TurnCounter, number>;
  /** The game's `playerCounters`, for each player. */
  readonly counters: readonly Record<PlayerCounter, number>[];
  /** The steps on which a player has pieces, ascending and once each, base and home included. */
  steps(player: number): number[];
  /** How many pieces a player has on a step; 0 beyond the route. */
  count(player: number, step: number): number;
  /** How many pieces, whoever's they are, are on the square that is this step of `player`'s route. */
  total(player: number, step: number): number;
  /** The other players' pieces on that square. */
  others(player: number, step: number): Pile[];
  /** Moves one piece. Moving an opponent's counts as a capture. */
  move(player: number, from: number, to: number): void;
  /** The player to move casts again once its dice are played. Otherwise the turn passes. */
  castAgain(): void;
  /** Adds one of the game's `extraDice` to the dice in hand. It is played like any die, and is no cast. */
  addDie(score: number): void;
}

/** A place in the picture, counted from 0 at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
  /** How a page draws it, if not as that one cell. */
  readonly shape?: Shape;
}

/** A game's rules for one number of players and one choice of options. */
export interface GameRules<TurnCounter extends string = string, PlayerCounter extends string = string> {
  /** The equally likely falls of a cast, each a score or several dice; or each score with its weight. */
  readonly dice: readonly (number | readonly number[])[] | Readonly<Record<number, number>>;
  /** The scores that a move can earn through `addDie`, such as a count of 20 for a capture. */
  readonly extraDice?: readonly number[];
  /** The steps that are squares. With `home`, one more step follows, which is written `h`. */
  readonly route: { readonly first: number; readonly last: number; readonly home: boolean };
  /** The steps of each player's pieces. With four players in two seats, those opposite are partners. */
  readonly start: readonly (readonly number[])[];
  /** Any name for the square that a step is, where routes meet. Nothing, for a square that is the player's own. */
  square(player: number, step: number): number | string | undefined;
  /** The legal ways to play one die. With none, the player passes. */
  moves(position: Position<TurnCounter, PlayerCounter>, die: number): readonly Move[];
  /** Makes a move. */
  play(position: Position<TurnCounter, PlayerCounter>, move: Move, die: number): void;
  /** What happens when there is no legal move. By default the turn passes. */
  pass?(position: Position<TurnCounter, PlayerCounter>, die: number): void;
  hasWon(position: Position<TurnCounter, PlayerCounter>, player: number): boolean;
  /** Every step on which a piece that leaves `from` with this die could ever capture. It makes `turn.risk` fast. */
  reach?(player: number, from: number, die: number): readonly number[];
  /** Why a position that someone has typed cannot arise, or nothing if it can. */
  impossible?(position: Position<TurnCounter, PlayerCounter>): string | undefined;
  /** Where to draw each step, base and home included. */
  picture?(player: number, step: number): Cell;
  /** Parts of the picture that no piece uses, and the rim of a board that is no rectangle. */
  readonly scenery?: readonly Outline[];
  readonly edge?: Outline;
  /** The sign on a square, if any. By default the safe ones get a star. */
  mark?(player: number, step: number): Mark | undefined;
  /** Whether a square is one where nobody is captured. Strategies are told. */
  isSafe?(player: number, step: number): boolean;
  /** What `train` learns from in place of the pieces' steps: equally many numbers each time, most of them 0 to 1. */
  inputs?(position: Position<TurnCounter, PlayerCounter>): readonly number[];
}

/** A rule option: a list of values, the first being the default unless one is named, or a range of whole numbers. */
export type OptionDefinition = Partial<Pick<RuleOption, 'about' | 'meanings'>> &
  (
    | { readonly values: readonly RuleValue[]; readonly default?: RuleValue }
    | { readonly min: number; readonly max: number; readonly default: number }
  );

type Options = Readonly<Record<string, OptionDefinition>>;

type Chosen<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends { readonly values: readonly (infer Value)[] } ? Value : number;
};

/** A race game for two to four players who move pieces by dice, with nothing hidden. */
export interface GameDefinition<
  O extends Options = Options,
  TurnCounter extends string = string,
  PlayerCounter extends string = string,
> {
  /** Its name in results, and in a strategy's `games`. */
  readonly name: string;
  readonly title?: string;
  /** The numbers of seats allowed. */
  readonly players: readonly number[];
  readonly options?: O;
  /** Named sets of options, each giving those that differ from the defaults. */
  readonly presets?: Readonly<Record<string, Partial<Chosen<NoInfer<O>>>>>;
  /** Whether every seat is as likely to start. By default the first seat starts. */
  readonly drawsFirstMover?: boolean;
  /** Whole numbers that the rules keep in the position, all 0 at the start. */
  readonly turnCounters?: readonly TurnCounter[];
  readonly playerCounters?: readonly PlayerCounter[];
  /** It may run many times in a run, and may throw an `InputError` to refuse a combination of options. */
  create(setup: { readonly players: number; readonly rules: Chosen<O> }): GameRules<TurnCounter, PlayerCounter>;
}

/** What has been through `defineGame`, which has a name and a `create` as a strategy does. */
export const defined = new WeakSet<object>();

/** Gives a game its types. A plain object of the same shape works too. */
export function defineGame<
  const O extends Options = Record<never, never>,
  const TurnCounter extends string = never,
  const PlayerCounter extends string = never,
>(game: GameDefinition<O, TurnCounter, PlayerCounter>): GameDefinition<O, TurnCounter, PlayerCounter> {
  if (typeof game === 'object' && game !== null) defined.add(game);
  return game;
}
