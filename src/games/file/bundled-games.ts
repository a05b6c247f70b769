import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUNDLED } from '../bundled.js';
import { evaluationFor } from '../evaluation.js';
import type { Game } from '../game.js';
import { gameFrom } from './game.js';

/** A game has an evaluation if the package holds what `train` wrote for each of its numbers of players. */
function withShippedNets(game: Game): Game {
  const netFor = (players: number): URL => new URL(`../../../games/nets/${game.name}-${players}.net`, import.meta.url);
  if (!game.players.every((players) => existsSync(netFor(players)))) return game;
  return {
    ...game,
    weights: ({ players }) => [netFor(players)],
    createEvaluation: (setup) => evaluationFor(game, setup, fileURLToPath(netFor(setup.players))),
  };
}

export const BUNDLED_GAMES: readonly Game[] = BUNDLED.map((definition) =>
  withShippedNets(gameFrom(definition, definition.name)),
);
