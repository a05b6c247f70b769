import { InputError } from '../base/errors.js';
import { netNotices } from '../games/evaluation.js';
import type { Board, Setup } from '../games/game.js';
import { createEvaluation } from '../games/registry.js';
import { loadPosition } from '../games/setup.js';
import { type Options, readOptions } from '../plan/read-options.js';
import type { Matchup } from '../play/matchup.js';
import { checkLimits } from '../play/searcher.js';
import { withLocal } from '../run/local.js';
import { rankPlays } from '../search/rank.js';
import { Search } from '../search/search.js';
import { zFor } from '../stats/tails.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import { netOf, sourceOf, takesNet } from '../strategy/with-net.js';
import type { Analysis } from './analysis.js';
import { rollOutPlays, rollOutSeats } from './rollouts.js';

const MOST_CASTS = 100_000;

/** Who plays the rollouts. Expectimax plays with the analysis's net, unless it is given another. */
function specOf({ strategy = ['expectimax:depth=1'], net }: Options): Spec {
  if (strategy.length !== 1) throw new InputError(`The rollouts take one strategy, not ${strategy.length}.`);
  const spec = parseSpec(strategy[0], process.cwd());
  if (net === undefined || !takesNet(spec.source) || netOf(sourceOf(spec)) !== undefined) return spec;
  return { ...spec, params: [...spec.params, ['net', net]] };
}

function addRollouts(analysis: Analysis, setup: Setup, deals: number, options: Options): Promise<void> {
  const { seed, luckAdjust, net } = options;
  const { plays, player } = analysis;
  const spec = specOf(options);
  // An object cannot be sent to a thread.
  const inline = options.given.threads === undefined && spec.source.kind === 'object';
  return withLocal(inline ? { ...options, threads: 0 } : options, async (local) => {
    const { entrant } = await local.loadEntrant({ spec, setup });
    const table = { number: 1, key: 'rollouts', setup, entrants: [entrant], seats: [setup.players] };
    const matchup: Matchup = { ...table, seed, maxCasts: MOST_CASTS, onFault: 'stop', leads: false, luckAdjust, net };
    const z = zFor(options.confidence);
    analysis.seed = seed;
    analysis.strategy = entrant.label;
    if (plays.length === 0) {
      analysis.rollouts = await rollOutSeats(local, { matchup, positions: [analysis.position], deals }, z);
      return;
    }
    const positions = plays.map(({ position }) => position);
    const results = await rollOutPlays(local, { matchup, positions, deals }, player, z);
    for (const [index, play] of plays.entries()) play.rollout = results[index];
  });
}

export async function analyzePosition(given: unknown): Promise<{ setup: Setup; board: Board; analysis: Analysis }> {
  const options = readOptions('analyze', given);
  const { top, rollouts: deals, dice, net } = options;
  const { setup, board } = loadPosition(options, options.position as string);
  const limits = checkLimits({ depth: options.depth });
  const evaluation = createEvaluation(setup, net);
  for (const notice of netNotices(net, setup)) options.onNotice?.(notice);
  const analysis: Analysis = {
    position: board.position(),
    dice: [],
    player: board.player,
    chances: [],
    plays: [],
    legalPlays: 0,
  };
  if (dice === undefined || board.winner >= 0) {
    const chances = new Float64Array(setup.players);
    new Search(board, evaluation, limits).rate(board, limits.depth - 1, chances);
    analysis.chances = [...chances];
  } else {
    board.setDice(dice);
    const { plays, legal } = rankPlays(board, evaluation, limits, top);
    analysis.dice = board.dice();
    analysis.chances = [...plays[0].chances];
    analysis.legalPlays = legal;
    analysis.plays = plays.map(({ moves, board: next, chances }) => ({
      moves,
      position: next.position(),
      chance: chances[board.player],
      chances: [...chances],
    }));
  }
  if (deals !== undefined) await addRollouts(analysis, setup, deals, options);
  return { setup, board, analysis };
}
