import { netNotices } from '../games/evaluation.js';
import type { Board, Setup } from '../games/game.js';
import { createEvaluation } from '../games/registry.js';
import { loadPosition } from '../games/setup.js';
import { type Machine, readOptions } from '../plan/read-options.js';
import type { Rollouts } from '../play/rollouts.js';
import { checkLimits } from '../play/searcher.js';
import { withLocal } from '../run/local.js';
import { rankPlays } from '../search/rank.js';
import { Search } from '../search/search.js';
import { wilson } from '../stats/intervals.js';
import { leadOf } from '../stats/lead.js';
import { zFor } from '../stats/tails.js';
import type { Analysis, RolloutResult } from './analysis.js';
import { boundsOf } from './played.js';

const DEALS_A_TASK = 25;

/** Calls `count` with each deal's winners, one for each position. */
function rollOut(
  work: Omit<Rollouts, 'firstDeal'>,
  machine: Machine,
  count: (winners: Int8Array) => void,
): Promise<unknown> {
  return withLocal(machine, (local) => {
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < work.deals) {
        const firstDeal = next;
        next = Math.min(work.deals, next + DEALS_A_TASK);
        const winners = await local.rollOut({ ...work, firstDeal, deals: next - firstDeal });
        for (let at = 0; at < winners.length; at += work.positions.length) count(winners.subarray(at));
      }
    };
    return Promise.all(Array.from({ length: local.window }, lane));
  });
}

async function addRollouts(
  analysis: Analysis,
  work: Omit<Rollouts, 'firstDeal' | 'positions'>,
  machine: Machine,
  z: number,
): Promise<void> {
  const { plays, player } = analysis;
  const games = work.deals;
  const result = (wins: number): RolloutResult => ({
    games,
    win_rate: wins / games,
    ...boundsOf(wilson(wins / games, games, z)),
  });
  if (plays.length === 0) {
    const wins = analysis.chances.map(() => 0);
    await rollOut({ ...work, positions: [analysis.position] }, machine, ([winner]) => winner >= 0 && wins[winner]++);
    analysis.rollouts = wins.map(result);
    return;
  }
  // For each play, the deals by whether it won (2) and whether the first play did (1).
  const counts = plays.map(() => [0, 0, 0, 0]);
  await rollOut({ ...work, positions: plays.map(({ position }) => position) }, machine, (winners) => {
    for (const [play, cells] of counts.entries())
      cells[2 * Number(winners[play] === player) + Number(winners[0] === player)]++;
  });
  for (const [index, cells] of counts.entries()) {
    // A deal is two games here, of which `leadOf` gives shares, so its figures are doubled.
    const outcomes = cells.map((deals, cell) => ({ wins: [cell >> 1, cell & 1], deals }));
    const { value, low, high } = leadOf([{ outcomes, seats: [1, 1], perDeal: 2, a: 0, b: 1 }], z);
    const scale = (end: number): number => (index === 0 ? 0 : Math.max(-1, Math.min(1, 2 * end)));
    plays[index].rollout = {
      ...result(cells[2] + cells[3]),
      difference: scale(value),
      difference_low: scale(low),
      difference_high: scale(high),
    };
  }
}

export async function analyzePosition(given: unknown): Promise<{ setup: Setup; board: Board; analysis: Analysis }> {
  const options = readOptions('analyze', given);
  const { top, rollouts: deals, seed, dice, net } = options;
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
  if (deals !== undefined) {
    analysis.seed = seed;
    await addRollouts(analysis, { setup, net, seed, deals }, options, zFor(options.confidence));
  }
  return { setup, board, analysis };
}
