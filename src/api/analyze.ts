import { InputError } from '../base/errors.js';
import type { Board, Setup } from '../games/game.js';
import { createEvaluation } from '../games/registry.js';
import { loadPosition } from '../games/setup.js';
import { chooseJudge } from '../plan/judge.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { withThreadsFor } from '../plan/request.js';
import type { JudgeOptions } from '../play/judge/judge.js';
import { type Matchup, plainMatchup } from '../play/matchup.js';
import { checkLimits } from '../play/searcher.js';
import { playResults, seatResults } from '../results/analysis/rollouts.js';
import type { Analysis } from '../results/analysis/rows.js';
import { coresOf, forTrial, timeUnits } from '../run/dry-run/units.js';
import { DEALS_A_TASK, rollOut, type Side } from '../run/jobs/rollouts.js';
import { type Local, withLocal } from '../run/local.js';
import { rankPlays } from '../search/rank.js';
import { Search } from '../search/search.js';
import { zFor } from '../stats/tails.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import { netOf, sourceOf, takesNet } from '../strategy/with-net.js';
import type { Outcome } from './outcome.js';

/** Who plays the rollouts. Expectimax plays with the analysis's net, unless it is given another. */
function specOf({ strategy = ['expectimax:depth=1'], net }: Options): Spec {
  if (strategy.length !== 1) throw new InputError(`The rollouts take one strategy, not ${strategy.length}.`);
  const spec = parseSpec(strategy[0], process.cwd());
  if (net === undefined || !takesNet(spec.source) || netOf(sourceOf(spec)) !== undefined) return spec;
  return { ...spec, params: [...spec.params, ['net', net]] };
}

/** Plays so many deals, and puts their results in the analysis. */
async function addRollouts(
  analysis: Analysis,
  matchup: Matchup,
  deals: number,
  local: Local,
  options: Options,
): Promise<void> {
  const { plays, player, chances } = analysis;
  const asked = { deals, luckAdjust: options.luckAdjust, z: zFor(options.confidence) };
  const play = (positions: string[], groups: Side[][]) =>
    rollOut({ matchup, positions, deals }, groups, local, options);
  if (plays.length === 0) {
    analysis.rollouts = seatResults(await play([analysis.position], [chances.map((_, seat) => [0, seat])]), asked);
    return;
  }
  const pairs = plays.map((_, position): Side[] => [position, 0].map((at) => [at, player]));
  const results = playResults(
    await play(
      plays.map(({ position }) => position),
      pairs,
    ),
    asked,
  );
  for (const [index, rollout] of results.entries()) plays[index].rollout = rollout;
}

function searchPosition(setup: Setup, board: Board, judge: JudgeOptions, { top, dice }: Options): Analysis {
  const limits = checkLimits(judge);
  const evaluation = createEvaluation(setup, judge.net);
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
  return analysis;
}

export async function analyze(given: unknown): Promise<Outcome> {
  const began = performance.now();
  const options = readOptions('analyze', given);
  const { seed, rollouts, dryRun } = options;
  const { setup, board } = loadPosition(options, options.position as string);
  const judge = chooseJudge(options, [{ setup }]);
  const analysis = searchPosition(setup, board, judge, options);
  const outcome = { kind: 'analysis', results: analysis, setup, board } as const;
  if (rollouts === undefined) return outcome;
  const spec = specOf(options);
  return withLocal(withThreadsFor([spec], dryRun ? forTrial(options) : options), async (local) => {
    const { entrant } = await local.loadEntrant({ spec, setup, position: analysis.position });
    const matchup = plainMatchup(setup, [entrant], [setup.players], {
      seed,
      key: 'rollouts',
      judge: options.luckAdjust ? judge : undefined,
    });
    Object.assign(analysis, { seed, strategy: entrant.label });
    if (!dryRun) return addRollouts(analysis, matchup, rollouts, local, options).then(() => outcome);
    const starting = (performance.now() - began) / 1000;
    const quiet = { ...options, onProgress: undefined };
    const { each, warmUp } = await timeUnits(rollouts, (deals) => addRollouts(analysis, matchup, deals, local, quiet));
    const cores = Math.min(coresOf(options.threads), Math.ceil(rollouts / DEALS_A_TASK));
    const games = rollouts * Math.max(1, analysis.plays.length);
    return { kind: 'dryRun', results: { games, seconds: starting + warmUp + (rollouts * each) / cores, cores } };
  });
}
