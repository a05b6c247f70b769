import { chooseName } from '../base/names.js';
import { andarraya } from './andarraya/index.js';
import type { Board, Evaluation, Game, Setup } from './game.js';
import { ludo } from './ludo/index.js';

/** Every game. The first is the default. */
export const GAMES: Game[] = [ludo, andarraya];

export function gameNamed(name: unknown = GAMES[0].name): Game {
  const names = GAMES.map((game) => game.name);
  return GAMES[names.indexOf(chooseName('game', name, names))];
}

export function createBoard(setup: Setup): Board {
  return gameNamed(setup.game).createBoard(setup);
}

/** The learnt evaluation that `expectimax` uses, for the setup that a strategy's `create` receives. */
export function createEvaluation(setup: Setup): Evaluation {
  return gameNamed(setup.game).createEvaluation(setup);
}
