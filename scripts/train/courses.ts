// What each net practises on, and for how long.
import type { Stream } from '#internal/base/stream.js';
import { ANDARRAYA_MODEL } from '#internal/games/andarraya/index.js';
import type { Game, Rules, Setup } from '#internal/games/game.js';
import { LUDO_MODELS, ludo } from '#internal/games/ludo/index.js';
import type { Model } from '#internal/games/model.js';
import { resolveSetup } from '#internal/games/setup.js';

export interface Course {
  readonly model: Model;
  readonly rounds: number;
  readonly gamesPerRound: number;
  /** The learning rate falls geometrically from the first to the second. */
  readonly rates: readonly [number, number];
  /** The λ of TD(λ): how far along the game a position looks for its target. */
  readonly lambda: number;
  /** From this share of the rounds on, targets average over all casts, which takes the dice's luck out of them. */
  readonly averagesFrom: number;
  /** The share of casts played at random, so that the net also knows positions that it would avoid. */
  readonly exploration: number;
  drawSetup(stream: Stream): Setup;
}

function drawRules(game: Game, stream: Stream, oneIn: number): Rules {
  const varied = Object.entries(game.options).filter(() => stream.below(oneIn) === 0);
  return Object.fromEntries(varied.map(([name, { values }]) => [name, values[stream.below(values.length)]]));
}

function drawLudo(players: number, stream: Stream): Setup {
  const kind = stream.below(20);
  if (kind < 9) return resolveSetup({ players });
  if (kind < 12) return resolveSetup({ players, preset: 'star' });
  if (kind < (players === 2 ? 15 : 13)) return resolveSetup({ players, rules: { pawns: 2 } });
  return resolveSetup({ players, rules: drawRules(ludo, stream, 2) });
}

export const COURSES: Record<string, Course> = {
  'ludo-duel': {
    model: LUDO_MODELS.duel,
    rounds: 1200,
    gamesPerRound: 320,
    rates: [0.015, 0.0015],
    lambda: 0.85,
    averagesFrom: 0.5,
    exploration: 0.03,
    drawSetup: (stream) => drawLudo(2, stream),
  },
  'ludo-table': {
    model: LUDO_MODELS.table,
    rounds: 1500,
    gamesPerRound: 160,
    rates: [0.015, 0.0015],
    lambda: 0.9,
    averagesFrom: 0.5,
    exploration: 0.03,
    drawSetup: (stream) => drawLudo(stream.below(3) === 0 ? 3 : 4, stream),
  },
  andarraya: {
    model: ANDARRAYA_MODEL,
    rounds: 2200,
    gamesPerRound: 160,
    rates: [0.02, 0.001],
    lambda: 0.6,
    averagesFrom: 1,
    exploration: 0.03,
    drawSetup: (stream) =>
      resolveSetup({
        game: 'andarraya',
        rules: { stuck: stream.below(4) === 0 ? 'passes' : 'loses', dice: stream.below(5) === 0 ? 2 : 3 },
      }),
  },
};
