import { chooseName } from '../base/names.js';
import { andarraya } from './andarraya/index.js';
import { evaluationFor } from './evaluation.js';
import { BUNDLED_GAMES } from './file/bundled-games.js';
import type { Board, Evaluation, Game, Setup } from './game.js';
import { ludo } from './ludo/index.js';

/** The games that have engines of their own. The first is the default. */
export const GAMES: Game[] = [ludo, andarraya];

/** The games that come with the package. */
export function namedGames(): Game[] {
  return [...GAMES, ...BUNDLED_GAMES];
}

export function gameNamed(name: unknown = GAMES[0].name): Game {
  const games = namedGames();
  const names = games.map((game) => game.name);
  return games[names.indexOf(chooseName('game', name, names))];
}

export function gameOf(setup: Setup): Game {
  return gameNamed(setup.game);
}

export function createBoard(setup: Setup): Board {
  return gameOf(setup).createBoard(setup);
}

/**
 * The learnt evaluation that `expectimax` uses, for the setup that a strategy's `create` receives.
 * `net` is the path of a file that `train` wrote, to use in place of the game's own.
 */
export function createEvaluation(setup: Setup, net?: string): Evaluation {
  return evaluationFor(gameOf(setup), setup, net);
}
