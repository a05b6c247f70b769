// The stopping rules on imagined near-identical strategies, whose deals mostly tie.
import { keyOf } from '#internal/base/key.js';
import { Stream } from '#internal/base/stream.js';
import { emptyTally, type Tally } from '#internal/play/tally.js';
import { winRate } from '#internal/stats/intervals.js';
import { outcomesOf, sampleOf } from '#internal/stats/sample.js';
import { nextCheckpoint, type Stop, type StopRule, stopAt } from '#internal/stats/stopping.js';
import { zFor } from '#internal/stats/tails.js';

/** Two entrants, where `decisive` of the deals go 2-0 either way and the first truly wins `rate` of the games. */
export interface World {
  readonly decisive: number;
  readonly rate: number;
}

function* stops({ decisive, rate }: World, rule: StopRule, runs: number): Generator<{ stop: Stop; tally: Tally }> {
  const key = keyOf('stopping', JSON.stringify([decisive, rate, rule]));
  for (let run = 0; run < runs; run++) {
    const stream = new Stream().seed(key, run, 0);
    const tally = emptyTally(2);
    let stop: Stop | null = null;
    let won = 0;
    let lost = 0;
    while (stop === null) {
      for (const checkpoint = nextCheckpoint(tally.deals); tally.deals < checkpoint; tally.deals++) {
        const draw = stream.fraction();
        if (draw < decisive / 2 + rate - 0.5) won++;
        else if (draw < decisive) lost++;
      }
      tally.wins = { '2,0': won, '1,1': tally.deals - won - lost, '0,2': lost };
      stop = stopAt(tally, { seats: [1, 1] }, rule, 0.95);
    }
    yield { stop, tally };
  }
}

/** How often a test of 0.5 against `p1` accepts `p1`, and its mean games. */
export function sprtAcceptance(world: World, p1: number, runs: number): { share: number; games: number } {
  const results = [...stops(world, { sprt: { p0: 0.5, p1, alpha: 0.05, beta: 0.05 } }, runs)];
  return {
    share: results.filter(({ stop }) => stop === 'accept-p1').length / runs,
    games: results.reduce((sum, { tally }) => sum + 2 * tally.deals, 0) / runs,
  };
}

/** How often the 95% interval at a stop for precision holds the truth. */
export function precisionCoverage(world: World, precision: number, runs: number): number {
  const covering = [...stops(world, { precision }, runs)].filter(({ tally }) => {
    const { low, high } = winRate(
      sampleOf(outcomesOf(tally.wins), ([wins]) => wins),
      2,
      1,
      zFor(0.95),
    );
    return low <= world.rate && world.rate <= high;
  });
  return covering.length / runs;
}
