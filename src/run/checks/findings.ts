// What `check` takes and gives, as its users see it.

import type { Setup } from '../../games/game.js';
import type { GameOptions } from '../../games/setup.js';
import type { MachineOptions } from '../../plan/options.js';
import type { Fault } from '../../play/fault.js';

/** The options of `check`. Without a strategy, it is the game that is checked. */
export interface CheckOptions extends GameOptions, Pick<MachineOptions, 'moveTimeout' | 'signal'> {
  strategy?: string;
  /** How many games to try at each table. */
  games?: number | string;
  seed?: string | number;
  timeBudget?: number | string;
  memoryLimit?: number | string;
}

/** How a strategy stood up to a few games at each table that it claims. */
export interface StrategyCheck {
  readonly strategy: string;
  readonly sound: boolean;
  readonly checkups: readonly Checkup[];
}

/** How a strategy did in one game with one number of players. */
export interface Checkup {
  readonly setup: Setup;
  readonly games: number;
  readonly wins: number;
  readonly secondsPerChoice: number | null;
  readonly fault?: Fault;
  /** `unseeded`: the same games went otherwise. `remembers`: they did when played in another order. */
  readonly repeats: 'yes' | 'unseeded' | 'remembers' | 'unknown';
}

/** How each entry of a folder stood up to a few games. */
export interface FieldCheck {
  readonly setup: Setup;
  readonly sound: boolean;
  readonly entries: readonly EntryCheck[];
  readonly passedOver: readonly { readonly name: string; readonly reason: string }[];
}

export interface EntryCheck {
  readonly strategy: string;
  readonly file: string;
  /** Null if it is sound. */
  readonly problem: string | null;
  /** Absent if it did not load. */
  readonly checkup?: Checkup;
}

/** How a game stood up to the common suite. */
export interface GameCheck {
  readonly game: string;
  readonly title: string;
  readonly sound: boolean;
  /** How many choices of players and options were played, and how many games in all. */
  readonly setups: number;
  readonly games: number;
  /** The fewest games under any one setup. */
  readonly fewest: number;
  /** The mean length of a random game for each number of players, under the rules asked for. */
  readonly lengths: { readonly players: number; readonly casts: number }[];
  /** The first thing that went wrong, and the flags of the setup in which it did. */
  readonly fault?: { readonly message: string; readonly players: number; readonly rules: readonly string[] };
}
