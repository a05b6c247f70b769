// What the page and the server say to each other. Only types are here, as both Node and the browser read them.
import type { Spot } from '../../report/html/board/scene.js';

/** What a game in progress can be asked to do. A `step` is a cast or a move that is no person's to make. */
export type GameAction =
  | { readonly do: 'cast' | 'step' | 'undo' | 'hint' | 'review' }
  | { readonly do: 'move'; readonly move: number }
  | { readonly do: 'set'; readonly fall: number | null };

/** `rush` steps until a person is wanted. `new` begins the seed's next game, and `again` this one. */
export type Action = GameAction | { readonly do: 'rush' | 'new' | 'again' };

/** The page's elements that the server fills, by their ids. */
export type Part =
  | 'heading'
  | 'board'
  | 'pieces'
  | 'seats'
  | 'status'
  | 'dice'
  | 'moves'
  | 'log'
  | 'falls'
  | 'position'
  | 'analyze'
  | 'review';

/** A game as it stands. */
export interface GameView {
  readonly waitsFor: 'cast' | 'choice' | 'step' | 'review' | 'nothing';
  /** The markup of each part. */
  readonly parts: Readonly<Record<Part, string>>;
  /** For each move of a choice, where pieces stand on the squares that it leaves and reaches. */
  readonly options: readonly { readonly from: readonly Spot[]; readonly to: readonly Spot[] }[];
  readonly canUndo: boolean;
  readonly hasJudge: boolean;
  /** The fall that has been set for the next cast. */
  readonly fall: number | null;
}

export interface View extends GameView {
  /** An action names the version that it answers, so that a second click or a second tab plays nothing unseen. */
  readonly version: number;
  /** Why the game was cut short, or why no new one could begin. */
  readonly trouble?: string;
}
