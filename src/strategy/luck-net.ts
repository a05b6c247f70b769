import type { Setup } from '../games/game.js';
import { readNetFile } from '../games/net-file.js';
import { createEvaluation } from '../games/registry.js';
import { fingerprintOf } from './fingerprint.js';

/** The fingerprint of the net that rates luck on this machine. Luck rated by different nets must not be added up. */
export function luckNetOf(setup: Setup, net?: string): string {
  if (net !== undefined) return readNetFile(net).fingerprint;
  return fingerprintOf({ digest: 'luck', usesWeights: true }, { params: {}, setup });
}

/** The same for a new run, which is refused before it starts if the game has no net. */
export function checkedLuckNet(setup: Setup, net?: string): string {
  createEvaluation(setup, net);
  return luckNetOf(setup, net);
}

/** Whether a variant or a matchup was planned with another net than this machine has. */
export function hasOtherLuckNet(planned: {
  setup: Setup;
  luckAdjust?: boolean;
  luckNet?: string;
  net?: string;
}): boolean {
  return planned.luckAdjust === true && planned.luckNet !== luckNetOf(planned.setup, planned.net);
}
