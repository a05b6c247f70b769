import { InputError } from '../base/errors.js';
import { findName, unknownName } from '../base/names.js';
import { andarraya } from './andarraya/index.js';
import { evaluationFor } from './evaluation.js';
import { BUNDLED_GAMES } from './file/bundled-games.js';
import { loadedGames, loadGame, storedGame } from './file/load.js';
import { isGameFile, locateGame } from './file/path.js';
import type { Board, Evaluation, Game, Setup } from './game.js';
import { ludo } from './ludo/index.js';

/** The games that have engines of their own. The first is the default. */
export const GAMES: Game[] = [ludo, andarraya];

/** The games that come with the package. */
export function namedGames(): Game[] {
  return [...GAMES, ...BUNDLED_GAMES];
}

/** A name may also be that of a user's game which this thread has loaded, as a strategy's context gives it. */
function byName(name: unknown): Game {
  const games = [...namedGames(), ...loadedGames()];
  const names = games.map((game) => game.name);
  const known = typeof name === 'object' ? undefined : findName(String(name), names);
  if (known !== undefined) return games[names.indexOf(known)];
  const choices = [...namedGames().map((game) => game.name), 'a .ts, .js, .mjs or .cjs file'];
  throw new InputError(unknownName('game', name, choices));
}

/** The game that a user has named. A file is loaded, which runs its code. */
export function gameNamed(name: unknown = GAMES[0].name): Game {
  return isGameFile(name) ? loadGame(locateGame(name, '.')) : byName(name);
}

/** The game of a setup. A file is not loaded until the game is played. */
export function gameOf({ game, file }: Setup): Game {
  return file === undefined ? byName(game) : storedGame(file);
}

export function createBoard(setup: Setup): Board {
  return gameOf(setup).createBoard(setup);
}

/**
 * The learnt evaluation that `expectimax` uses, for the setup that a strategy's `create` receives.
 * `net` is the path of a file that `train` wrote, or `expert`, to use in place of the game's own.
 */
export function createEvaluation(setup: Setup, net?: string): Evaluation {
  return evaluationFor(gameOf(setup), setup, net);
}
