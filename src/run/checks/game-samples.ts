// Stores how a user's game goes when a run begins, so that it can be asked again before its games are added to.
import type { Setup } from '../../games/game.js';
import type { Variant } from '../../plan/plan.js';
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
  const samples = new Map<string, string | undefined>();
  const variants: Variant[] = [];
  for (const variant of state.plan.variants) {
    const { setup } = variant;
    const id = JSON.stringify(setup);
    if (setup.file !== undefined && !samples.has(id) && samples.size < MOST_SETUPS) {
      const sample = await gameSampleOf(local, setup);
      if (sample === undefined) return;
      samples.set(id, sample);
    }
    variants.push(samples.has(id) ? { ...variant, gameSample: samples.get(id) } : variant);
  }
  state.plan = { ...state.plan, variants };
}
