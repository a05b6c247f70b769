import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coreSeconds } from '#internal/run/trial.js';

const WARM_SECONDS_A_DEAL = 0.002;

/** A machine that plays nothing, and says that it was five times slower for its first seconds of each matchup. */
function warmingUp(coldSeconds) {
  const spent = new Map();
  return {
    async play({ matchup, deals }) {
      const before = spent.get(matchup.number) ?? 0;
      let after = before;
      for (let deal = 0; deal < deals; deal++) after += WARM_SECONDS_A_DEAL * (after < coldSeconds ? 5 : 1);
      spent.set(matchup.number, after);
      return { seconds: after - before };
    },
  };
}

test('the estimate of a dry run is of warm code', async () => {
  const { plan } = JSON.parse(readFileSync(new URL('../fixtures/format-1/run.json', import.meta.url), 'utf8'));
  // Three matchups of two games a deal.
  const long = { ...plan, variants: [{ ...plan.variants[0], games: 2e6 }] };
  expect(await coreSeconds(long, warmingUp(0.4))).toBeCloseTo(3e6 * WARM_SECONDS_A_DEAL, 3);
});
