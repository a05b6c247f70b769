// The matches that measure a net: against the built-ins, and against itself as it was earlier.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Setup } from '../games/game.js';
import { type NetFile, netFileText } from '../games/net-file.js';
import { optionsFor } from '../games/setup.js';
import type { StrategyOption } from '../plan/options.js';
import type { Options } from '../plan/read-options.js';
import type { Results } from '../results/rows.js';
import { type TrainedAgainst, type TrainedLately, trendOf } from '../results/trained.js';
import { averagesCasts } from '../search/training/course.js';
import { resultsIn } from './outcome.js';
import { start } from './run.js';

export interface Trial extends Partial<Pick<Options, 'threads' | 'moveTimeout' | 'signal' | 'onProgress'>> {
  /** The net's file. */
  readonly path: string;
  readonly setup: Setup;
  readonly seed: string;
  readonly games: number;
}

const playerOf = (label: string, net: string) => ({ source: 'expectimax', label, params: { depth: 1, net } });

async function play({ path, setup, ...trial }: Trial, opponent: StrategyOption, luckAdjust = false) {
  const match = { ...optionsFor(setup), ...trial, strategies: [playerOf('net', path), opponent], maxCasts: 10_000 };
  const played = await start('compare', { ...match, ...(luckAdjust && { luckAdjust, net: path }) });
  const { standings, summary } = resultsIn<Results>(played);
  const [{ games, win_rate, ci_low, ci_high }] = standings.filter(({ strategy }) => strategy === 'net');
  return { games, unfinished: summary[0].unfinished, win_rate, ci_low, ci_high };
}

export async function againstBuiltIn(trial: Trial, opponent: string): Promise<TrainedAgainst> {
  return { opponent, ...(await play(trial, opponent)) };
}

/** Two such nets play much alike, so the luck is taken out wherever rating every fall is cheap. */
export async function againstEarlier(trial: Trial, earlier: NetFile): Promise<TrainedLately> {
  const folder = mkdtempSync(join(tmpdir(), 'ludolab-net-'));
  try {
    const path = join(folder, 'earlier.net');
    writeFileSync(path, netFileText(earlier));
    const result = await play(trial, playerOf('earlier', path), averagesCasts(trial.setup));
    const { played: since, games } = earlier.training;
    return { since, ...result, trend: trendOf(result, trial.setup.players, games >= 2 * since) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
