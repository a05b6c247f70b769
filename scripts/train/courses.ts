// What each of the nets that come with the package practises on, and for how long.
import type { Stream } from '#internal/base/stream.js';
import { ANDARRAYA_EXPERT, ANDARRAYA_MODEL, ANDARRAYA_SHIPPED } from '#internal/games/andarraya/index.js';
import type { Game, Rules, Setup } from '#internal/games/game.js';
import { LUDO_MODELS, ludo } from '#internal/games/ludo/index.js';
import type { ShippedModel } from '#internal/games/model.js';
import { resolveSetup } from '#internal/games/setup.js';
import type { Course } from '#internal/search/training/course.js';

function drawRules(game: Game, stream: Stream, oneIn: number): Rules {
  const varied = Object.entries(game.options).filter(() => stream.below(oneIn) === 0);
  return Object.fromEntries(varied.map(([name, { values }]) => [name, values[stream.below(values.length)]]));
}

/** Of 20 games, `classic` are under the default rules, 3 under `star`, and the rest under any mix of options. */
function drawLudo(stream: Stream, players: number, classic: number, pawns?: number): Setup {
  const kind = stream.below(20);
  const rules = { ...(kind >= classic + 3 && drawRules(ludo, stream, 2)), ...(pawns && { pawns }) };
  return resolveSetup({ players, preset: kind >= classic && kind < classic + 3 ? 'star' : 'classic', rules });
}

/** One game in `passes` is under `stuck=passes`, and one in `twoDice` has two dice. */
function drawAndarraya(stream: Stream, passes: number, twoDice: number): Setup {
  const rules = { stuck: stream.below(passes) === 0 ? 'passes' : 'loses', dice: stream.below(twoDice) === 0 ? 2 : 3 };
  return resolveSetup({ game: 'andarraya', rules });
}

export const COURSES: Record<string, Course & { readonly model: ShippedModel }> = {
  'ludo-pair': {
    name: 'ludo-pair',
    model: LUDO_MODELS.pair,
    games: 720_000,
    gamesPerRound: 240,
    spread: 0.02,
    rates: [0.15, 0.008],
    lambda: 0.6,
    averagesFrom: 0.02,
    exploration: 0.08,
    drawSetup: (stream) => drawLudo(stream, 2, 15, stream.below(40) === 0 ? 1 : 2),
  },
  'ludo-duel': {
    name: 'ludo-duel',
    model: LUDO_MODELS.duel,
    games: 256_000,
    gamesPerRound: 160,
    spread: 0.02,
    rates: [0.1, 0.006],
    lambda: 0.7,
    averagesFrom: 0.05,
    exploration: 0.05,
    drawSetup: (stream) => drawLudo(stream, 2, 11, stream.below(8) === 0 ? 3 : 4),
  },
  'ludo-crowd': {
    // The name seeds the training, so this one gives the weights that are shipped.
    name: 'ludo-table',
    model: LUDO_MODELS.crowd,
    games: 153_600,
    gamesPerRound: 96,
    spread: 0.02,
    rates: [0.08, 0.005],
    lambda: 0.8,
    averagesFrom: 0.05,
    exploration: 0.04,
    drawSetup: (stream) => drawLudo(stream, stream.below(3) === 0 ? 3 : 4, 10),
  },
  andarraya: {
    name: 'andarraya',
    model: ANDARRAYA_MODEL,
    games: 352_000,
    gamesPerRound: 160,
    spread: 0.1,
    rates: [0.02, 0.001],
    lambda: 0.6,
    averagesFrom: 1,
    exploration: 0.03,
    drawSetup: (stream) => drawAndarraya(stream, 4, 5),
  },
  'expert-duel': {
    name: 'expert-duel',
    model: LUDO_MODELS.expertDuel,
    grownFrom: LUDO_MODELS.duel,
    games: 96_000,
    schedule: { games: 144_000, cooling: 24_000 },
    gamesPerRound: 240,
    spread: 0.1,
    rates: [0.06, 0.004],
    lambda: 0.8,
    averagesFrom: 0,
    exploration: 0.05,
    drawSetup: (stream) => drawLudo(stream, 2, 13, stream.below(10) === 0 ? 3 : 4),
  },
  'expert-crowd': {
    name: 'expert-crowd',
    model: LUDO_MODELS.expertCrowd,
    grownFrom: LUDO_MODELS.crowd,
    games: 240_000,
    schedule: { games: 240_000, cooling: 96_000 },
    gamesPerRound: 400,
    spread: 0.02,
    rates: [0.05, 0.012],
    paced: true,
    lambda: 0.85,
    averagesFrom: 0,
    exploration: 0.04,
    drawSetup: (stream) => drawLudo(stream, stream.below(4) === 0 ? 3 : 4, 12),
  },
  'expert-andarraya': {
    name: 'expert-andarraya',
    model: ANDARRAYA_EXPERT,
    grownFrom: ANDARRAYA_SHIPPED,
    shortlists: true,
    games: 1_400_000,
    schedule: { games: 1_400_000, cooling: 500_000 },
    gamesPerRound: 5000,
    spread: 0.2,
    rates: [0.008, 0.002],
    paced: true,
    passes: 3,
    lambda: 0.6,
    averagesFrom: 1,
    pipWorth: 0.1,
    exploration: 0.02,
    drawSetup: (stream) => drawAndarraya(stream, 6, 8),
  },
};
