import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tournamentLineups } from '#internal/plan/matchups.js';
import { emptyTally } from '#internal/play/tally.js';
import { estimate } from '#internal/run/dry-run/matchups.js';
import { withLocal } from '#internal/run/local.js';
import { newRun } from '#internal/run/state.js';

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
      return { seconds: after - before, tally: { ...emptyTally(2), deals } };
    },
  };
}

test('the estimate of a dry run is of warm code', async () => {
  const { plan } = JSON.parse(readFileSync(new URL('../fixtures/format-1/run.json', import.meta.url), 'utf8'));
  // Three matchups of two games a deal.
  const long = { ...plan, variants: [{ ...plan.variants[0], games: 2e6 }] };
  expect((await estimate(newRun(long), warmingUp(0.4))).seconds).toBeCloseTo(3e6 * WARM_SECONDS_A_DEAL, 3);
});

test('two costly strategies in a large field are not missed', async () => {
  const { plan } = JSON.parse(readFileSync(new URL('../fixtures/format-1/run.json', import.meta.url), 'utf8'));
  const costs = Array.from({ length: 60 }, (_, at) => ({ 7: 0.05, 41: 0.004 })[at] ?? 1e-5 * (1 + (at % 3)));
  const entrants = costs.map((cost, at) => ({ ...plan.variants[0].entrants[0], label: `${at}`, params: { cost } }));
  const matchups = tournamentLineups(60, 2, false).map((pair, at) => ({
    number: at + 1,
    key: '',
    entrants: pair,
    seats: [1, 1],
  }));
  const play = async ({ matchup: { entrants, seats }, deals }) => ({
    seconds: deals * entrants.reduce((sum, { params }, at) => sum + params.cost * seats[at], 0),
    tally: { ...emptyTally(entrants.length), deals },
  });
  const { seconds } = await estimate(
    newRun({ ...plan, variants: [{ ...plan.variants[0], entrants, matchups, games: 2000 }] }),
    { play },
  );
  expect(seconds).toBeCloseTo(1000 * 59 * costs.reduce((sum, cost) => sum + cost), 3);
});

test('a precision is estimated from enough deals, even of slow games, or else given the most that it can take', async () => {
  const { plan } = JSON.parse(readFileSync(new URL('../fixtures/format-1/run.json', import.meta.url), 'utf8'));
  const [variant] = plan.variants;
  const variants = [{ ...variant, matchups: variant.matchups.slice(0, 1), games: 2e6, stop: { precision: 0.01 } }];
  const at = (secondsADeal) =>
    withLocal({ threads: 0, moveTimeout: 10 }, (local) => {
      const play = async (batch) => ({ ...(await local.play(batch)), seconds: secondsADeal * batch.deals });
      return estimate(newRun({ ...plan, variants }), { play });
    });
  const slow = await at(1);
  expect(slow).toMatchObject({ tooSlow: false, playing: 31 });
  // A deal's share of the wins has a variance of at most 1/4, and (1.96 / 2 / 0.01)² is 9,604.
  expect(slow.games[0]).toBeLessThan(9604);
  expect(await at(10)).toMatchObject({ tooSlow: true, games: [2 * 9604] });
});
