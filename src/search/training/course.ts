import type { Stream } from '../../base/stream.js';
import { modelOf } from '../../games/evaluation.js';
import type { Model, Setup } from '../../games/game.js';
import type { ShippedModel } from '../../games/model.js';
import { gameOf } from '../../games/registry.js';
import { distinctFalls } from '../falls.js';

/** What a net practises on, and for how long. */
export interface Course {
  /** With the seed, it names the course's random streams. */
  readonly name: string;
  readonly model: Model;
  readonly games: number;
  /** The games played with the weights fixed, between two lessons of gradient descent. */
  readonly gamesPerRound: number;
  /** The width of the range that the inputs' weights start in. */
  readonly spread: number;
  /** The learning rate falls geometrically from the first to the second. */
  readonly rates: readonly [number, number];
  /** The games that this fall would take, if the course ends sooner. Over its last `cooling` games the rate goes on to 0. */
  readonly schedule?: { readonly games: number; readonly cooling: number };
  /** Whether rare inputs learn faster than common ones. */
  readonly paced?: boolean;
  /** How often a round's samples are gone over. More than once pays where playing costs far more than learning. */
  readonly passes?: number;
  /** The λ of TD(λ): how far along the game a position looks for its target. */
  readonly lambda: number;
  /** From this share of the rounds on, targets average over all casts, which takes the dice's luck out of them. */
  readonly averagesFrom: number;
  /** The share of casts played at random, so that the net also knows positions that it would avoid. */
  readonly exploration: number;
  /** What a pip above the mean is worth, in log odds. Taking that luck out steadies targets that are not averaged. */
  readonly pipWorth?: number;
  /** A smaller net to start from, whose inputs are the first of this one's. */
  readonly grownFrom?: ShippedModel;
  /** Whether that net picks the few plays that this one rates, which pays where a cast has many. */
  readonly shortlists?: boolean;
  drawSetup(stream: Stream): Setup;
}

/** Averaging plays every cast out, which is too dear with more ways for the dice to fall. */
const MOST_FALLS_TO_AVERAGE = 12;

export const averagesCasts = (setup: Setup): boolean =>
  distinctFalls(gameOf(setup).createBoard(setup)).length <= MOST_FALLS_TO_AVERAGE;

/** The course of `train`: one setup, with settings that suit any game. */
export function courseFor(setup: Setup, games: number): Course {
  const game = gameOf(setup);
  const averages = averagesCasts(setup);
  return {
    name: 'train',
    model: modelOf(game, setup),
    games,
    gamesPerRound: Math.min(160, 8 * Math.ceil(games / 4000)),
    spread: 0.1,
    rates: averages ? [0.08, 0.005] : [0.02, 0.001],
    lambda: 0.7,
    averagesFrom: averages ? 0.05 : 1,
    exploration: 0.05,
    drawSetup: () => setup,
  };
}
