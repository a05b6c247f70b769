// Stores how a user's game goes when a run begins, so that it can be asked again before its games are added to.

import { distinct } from '../../base/distinct.js';
import type { Setup } from '../../games/game.js';
import type { Local } from '../local.js';
import type { Stored } from '../state.js';

/** A sweep may have thousands of setups. */
const MOST_SETUPS = 100;

/** Nothing if the game fails in those games. A run will meet that fault itself, and say where. */
export function gameSampleOf(local: Local, setup: Setup): Promise<string | undefined> {
  return local.run('gameSample', { setup }).catch(() => undefined);
}

/** Gives the variants of a new run the samples of their games. */
export async function addGameSamples(state: Stored, local: Local): Promise<void> {
  const { variants } = state.plan;
  const samples = new Map<string, string>();
  for (const setup of distinct(variants.flatMap(({ setup }) => (setup.file ? [setup] : []))).slice(0, MOST_SETUPS)) {
    const sample = await gameSampleOf(local, setup);
    if (sample === undefined) return;
    samples.set(JSON.stringify(setup), sample);
  }
  const sampled = variants.map((variant) => ({ ...variant, gameSample: samples.get(JSON.stringify(variant.setup)) }));
  state.plan = { ...state.plan, variants: sampled };
}
