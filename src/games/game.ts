import type { Encoder, Inputs } from '../net/inputs.js';
import type { Shape as NetShape } from '../net/net.js';

/** The value of one rule option. */
export type RuleValue = string | number;

/** Rule options by name. */
export type Rules = Readonly<Record<string, RuleValue>>;

/** A game with its number of players and every rule option settled. */
export interface Setup {
  readonly game: string;
  readonly players: number;
  readonly rules: Rules;
  /** Where the rules are, for a user's own game. */
  readonly file?: GameFile;
}

/** A user's game as plain data, which can be stored and sent. Reports need only its `facts`, not the file. */
export interface GameFile {
  readonly path: string;
  /** Changes when the file does, or one that it imports. It does not depend on where they are kept. */
  readonly fingerprint: string;
  readonly facts: GameFacts;
}

/**
 * What can be asked of the player to move. Moves are numbered from 0 to `count - 1`.
 * A step counts along its owner's route: the base is -1, the house 56, borne off 24.
 */
export interface Moves {
  /** The seat to move, from 0. */
  readonly player: number;
  /** How many distinct legal moves the dice in hand allow. With 0, the only move is `pass`. */
  readonly count: number;
  /** The position in the game's notation. */
  position(): string;
  /** The dice still to play, in ascending order. */
  dice(): number[];
  /** The move in the game's notation, such as `14/3`. */
  name(move: number): string;
  /** The die that the move uses. */
  die(move: number): number;
  /** The step that the piece leaves. */
  from(move: number): number;
  /** The step where the piece ends. */
  to(move: number): number;
  /** How many pieces the move takes. */
  captures(move: number): number;
  /** The step of the furthest piece that the move takes, on its own route, or -1. */
  victim(move: number): number;
  /** The first capturing move numbered `move` or higher, or -1. Faster than asking `captures` of each. */
  nextCapture(move: number): number;
  /** How many pieces `player` has on `step`. */
  pieces(player: number, step: number): number;
  /** The chance that one die lets some opponent land on a lone piece of `player` on `step`, as the board stands. */
  risk(player: number, step: number): number;
  /** The steps that all of `player`'s pieces have behind them: who leads the race. */
  progress(player: number): number;
}

/** A position that can be played on. For speed, only `load` and `setDice` check their arguments. */
export interface Board extends Moves {
  /** How many seats the table has. */
  readonly players: number;
  /** The seat that has won, or -1. */
  readonly winner: number;
  /** How the game was won, as an index into the game's endings. */
  readonly ending: number;
  /** Pieces captured since the start, or since `load`. */
  readonly captured: number;
  /** Whether dice are in hand. When not, and nobody has won, a cast is due. */
  readonly hasDice: boolean;
  /** How many equally likely ways a cast can fall: 6 for one die, 216 for three. */
  readonly throws: number;
  /** Sets out the opening position, with `first` to move. */
  start(first: number): void;
  /** Sets out a position given in the game's notation, or throws an `InputError` that says what is wrong. */
  load(position: string): void;
  /** Casts the dice, which fall in the way numbered `fall`, from 0 to `throws - 1`. */
  roll(fall: number): void;
  /** Puts these dice in the hand of the player to move. */
  setDice(dice: readonly number[]): void;
  /** Plays a move, or passes when `count` is 0. */
  play(move: number): void;
  /** Takes the player to move out of the game, with its pieces. The last one left wins. */
  resign(): void;
  /** In a game that can be played on: the seats that have finished and left, a bit each. */
  readonly finished?: number;
  /** The winner leaves the table, and the others play on. `winner` is then the next of them to finish. */
  playOn?(): void;
  /** A 53-bit hash of the position and the dice in hand. */
  key(): number;
  /**
   * Lets a search merge orders of play without making the moves: writes a hash of the position and dice that each
   * move leaves, or a pass. These hashes need not be those of `key`.
   */
  keysAfter?(keys: Float64Array): void;
  /** Makes `other`, a board of the same setup, equal to this one without allocating. */
  copyTo(other: Board): void;
  /** A new board equal to this one. */
  clone(): Board;
}

/** Writes each seat's chance to win into `chances`, for an unfinished position in which a cast is due. */
export type Evaluation = (board: Board, chances: Float64Array) => void;

/** What a step of a route is. A `lane` is the stretch before `home` that only its owner enters. */
export type SquareKind = 'base' | 'track' | 'safe' | 'lane' | 'home';

/** A net for a game: its size, and how positions become its inputs. */
export interface Model<Position extends Board = Board> {
  readonly shape: NetShape;
  /** Whether it plays by `Net.predictRounded`. */
  readonly rounded?: boolean;
  createEncoder(setup: Setup, inputs: Inputs): Encoder<Position>;
}

export interface RuleOption {
  readonly values: readonly RuleValue[];
  readonly about: string;
  /** What each value does, in a few words, for reports. */
  readonly meanings?: Readonly<Record<RuleValue, string>>;
}

/** Where a game's squares and pieces lie on a grid, for the terminal and the replay page to draw. */
export interface Diagram {
  readonly columns: number;
  readonly rows: number;
  readonly squares: readonly Square[];
  /** The picture's size. Its unit is a piece's square, and `y` grows downwards. */
  readonly size: Spot;
  /** Parts of the board that no piece uses, drawn under the squares. */
  readonly scenery: readonly Outline[];
  /** The rim of a board that is not the whole picture. */
  readonly edge?: Outline;
}

export type Spot = readonly [x: number, y: number];

/** The corners of a polygon. */
export type Outline = readonly Spot[];

/** How a square looks in the picture. */
export interface Shape {
  readonly outline: Outline;
  /** Where its pieces stand, in the order in which they fill. The last takes all that are left over. */
  readonly spots: readonly Spot[];
  /** Where its label goes, if the picture shows it. */
  readonly caption?: Spot;
}

export const SIGNS = ['star', 'globe', 'rosette'] as const;

/** A sign on a square, and what it means in a few words. */
export interface Mark {
  readonly sign: (typeof SIGNS)[number];
  readonly meaning: string;
}

export const SAFE_MARK: Mark = { sign: 'star', meaning: 'safe' };

export interface Square {
  readonly column: number;
  readonly row: number;
  /** A `store` holds pieces that are off the track: a base, a house, discs borne off. */
  readonly kind: 'track' | 'start' | 'safe' | 'lane' | 'store';
  /** The seat whose colour the square has. */
  readonly owner?: number;
  /** In a game with partners: which of the four colours that is. */
  readonly colour?: number;
  readonly mark?: Mark;
  /** What the notation or the rules call it, where that is the same for everyone. */
  readonly label?: string;
  /** For each seat, the step that this square is on its route, or null. */
  readonly steps: readonly (number | null)[];
  /** Without one, the picture shows the square's cell of the grid. */
  readonly shape?: Shape;
}

/** What can be said of a game without playing it. */
export interface GameFacts {
  readonly name: string;
  readonly title: string;
  /** The player counts allowed, ascending. The last is a full table. */
  readonly players: readonly number[];
  readonly options: Readonly<Record<string, RuleOption>>;
  /** The first preset is the default. */
  readonly presets: Readonly<Record<string, Rules>>;
  /** The ways to win, which `Board.ending` indexes. */
  readonly endings: readonly string[];
  /** An ending as a clause that follows a win, such as `the opponent could play no die`. */
  readonly endingMeanings?: Readonly<Record<string, string>>;
  /** Whether every seat is as likely to start. If not, the first seat always does. */
  readonly drawsFirstMover: boolean;
}

export interface Game extends GameFacts {
  /** Present in a user's own game. */
  readonly file?: GameFile;
  /** The files that a setup's evaluation reads. They count towards the fingerprint of a strategy that uses it. */
  weights(setup: Setup): readonly URL[];
  /** How many players a position in this game's notation has. */
  playersIn(position: string): number;
  /** Throws `RefusedRules` for a combination of players and options that the game does not have. */
  checkSetup?(setup: Setup): void;
  createBoard(setup: Setup): Board;
  /** Absent from a game that comes with none, for which users train their own. */
  createEvaluation?(setup: Setup): Evaluation;
  /** The same two for the nets of `expert`, in a game that has larger ones. */
  readonly expert?: Required<Pick<Game, 'weights' | 'createEvaluation'>>;
  /** What `train` trains. */
  model?(setup: Setup): Model;
  /** For a trained net in a game that is played on: the board with its finished seats' pieces back in their base. */
  withFinishedInBase?(setup: Setup): (board: Board) => Board;
  diagram(setup: Setup): Diagram;
  /** The scores that a move can add to the dice in hand. */
  extraDice?(setup: Setup): readonly number[];
  /** What each step from 0 is. A step that is not listed is plain track. */
  squareKinds?(setup: Setup): readonly SquareKind[];
}
