import { InputError } from '../base/errors.js';
import { netNotices } from '../games/evaluation.js';
import type { Board, Setup } from '../games/game.js';
import { createEvaluation } from '../games/registry.js';
import { loadPosition } from '../games/setup.js';
import { type Options, readOptions } from '../plan/read-options.js';
import type { Matchup } from '../play/matchup.js';
import { checkLimits } from '../play/searcher.js';
import { DEALS_A_TASK, rollOutPlays, rollOutSeats } from '../results/analysis/rollouts.js';
import type { Analysis } from '../results/analysis/rows.js';
import type { Cost } from '../results/dry-run.js';
import { coresOf, forTrial, timeUnits } from '../run/dry-run/units.js';
import { withLocal } from '../run/local.js';
import { rankPlays } from '../search/rank.js';
import { Search } from '../search/search.js';
import { zFor } from '../stats/tails.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import { netOf, sourceOf, takesNet } from '../strategy/with-net.js';

const MOST_CASTS = 100_000;

/** Who plays the rollouts. Expectimax plays with the analysis's net, unless it is given another. */
function specOf({ strategy = ['expectimax:depth=1'], net }: Options): Spec {
  if (strategy.length !== 1) throw new InputError(`The rollouts take one strategy, not ${strategy.length}.`);
  const spec = parseSpec(strategy[0], process.cwd());
  if (net === undefined || !takesNet(spec.source) || netOf(sourceOf(spec)) !== undefined) return spec;
  return { ...spec, params: [...spec.params, ['net', net]] };
}

/** Lends a job the function that plays so many deals, and puts their results in the analysis. */
function withRollouts<Value>(
  { setup, analysis }: Analyzed,
  options: Options,
  job: (rollOut: (deals: number) => Promise<void>) => Promise<Value>,
): Promise<Value> {
  const { seed, luckAdjust, net } = options;
  const { plays, player } = analysis;
  const spec = specOf(options);
  // An object cannot be sent to a thread.
  const inline = options.given.threads === undefined && spec.source.kind === 'object';
  return withLocal(inline ? { ...options, threads: 0 } : options, async (local) => {
    const { entrant } = await local.loadEntrant({ spec, setup, position: analysis.position });
    const table = { number: 1, key: 'rollouts', setup, entrants: [entrant], seats: [setup.players] };
    const matchup: Matchup = { ...table, seed, maxCasts: MOST_CASTS, onFault: 'stop', leads: false, luckAdjust, net };
    const z = zFor(options.confidence);
    analysis.seed = seed;
    analysis.strategy = entrant.label;
    return job(async (deals) => {
      if (plays.length === 0) {
        analysis.rollouts = await rollOutSeats(local, { matchup, positions: [analysis.position], deals }, z);
        return;
      }
      const positions = plays.map(({ position }) => position);
      const results = await rollOutPlays(local, { matchup, positions, deals }, player, z);
      for (const [index, play] of plays.entries()) play.rollout = results[index];
    });
  });
}

interface Analyzed {
  readonly setup: Setup;
  readonly board: Board;
  readonly analysis: Analysis;
}

function searchPosition(options: Options): Analyzed {
  const { top, dice, net } = options;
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
  return { setup, board, analysis };
}

export async function analyzePosition(given: unknown): Promise<Analyzed> {
  const options = readOptions('analyze', given);
  const analyzed = searchPosition(options);
  const { rollouts } = options;
  if (rollouts !== undefined) await withRollouts(analyzed, options, (rollOut) => rollOut(rollouts));
  return analyzed;
}

/** `analyze --rollouts N --dry-run`. */
export function forecastRollouts(given: unknown): Promise<Cost> {
  const began = performance.now();
  const options = readOptions('analyze', given);
  const analyzed = searchPosition(options);
  const { rollouts = 0, threads } = options;
  return withRollouts(analyzed, forTrial(options), async (rollOut) => {
    const starting = (performance.now() - began) / 1000;
    const { each, warmUp } = await timeUnits(rollouts, rollOut);
    const cores = Math.min(coresOf(threads), Math.ceil(rollouts / DEALS_A_TASK));
    const games = rollouts * Math.max(1, analyzed.analysis.plays.length);
    return { games, seconds: starting + warmUp + (rollouts * each) / cores, cores };
  });
}
