import { chooseName } from '../base/names.js';
import { andarraya } from './andarraya/index.js';
import { BUNDLED_GAMES } from './file/bundled-games.js';
import type { Board, Evaluation, Game, Setup } from './game.js';
import { ludo } from './ludo/index.js';

/** The games that have engines of their own. The first is the default. */
export const GAMES: Game[] = [ludo, andarraya];

export function gameNamed(name: unknown = GAMES[0].name): Game {
  const games = [...GAMES, ...BUNDLED_GAMES];
  const names = games.map((game) => game.name);
  return games[names.indexOf(chooseName('game', name, names))];
}

export function gameOf(setup: Setup): Game {
  return gameNamed(setup.game);
}

export function createBoard(setup: Setup): Board {
  return gameOf(setup).createBoard(setup);
}

/** The learnt evaluation that `expectimax` uses, for the setup that a strategy's `create` receives. */
export function createEvaluation(setup: Setup): Evaluation {
  return gameOf(setup).createEvaluation(setup);
}
