// The tests of fairness, and how stopping rules came out.
import { gameOf } from '../games/registry.js';
import type { Variant } from '../plan/plan.js';
import { adjustedFairnessTest } from '../stats/luck.js';
import { ratioOf, sprtBounds } from '../stats/sprt.js';
import { widestMargin } from '../stats/stopping.js';
import { fairnessTest, holm } from '../stats/tails.js';
import type { Played } from './played.js';
import type { FairnessTest, SeatResult, StopResult } from './rows.js';

/**
 * What a variant can tell the worth of. Where one seat always starts, seats and places in the order are the same
 * thing. With fixed seats, a seat's share is that of whoever sits in it.
 */
export function positionKinds({ setup, position, matchups }: Variant): ('order' | 'seat')[] {
  const drawn = position === undefined && gameOf(setup).drawsFirstMover;
  if (matchups[0].fixedSeats) return drawn ? ['order'] : [];
  if (position !== undefined) return ['seat'];
  return drawn ? ['order', 'seat'] : ['order'];
}

/** Their verdicts wait for `correctFairness`. */
export function fairnessRows(variant: Variant, played: Played, seats: readonly SeatResult[]): FairnessTest[] {
  const { splits, number: matchup, finished: games } = played;
  return positionKinds(variant).map((by) => {
    const { chiSquared, degrees, pValue } =
      splits.coefficient > 0
        ? adjustedFairnessTest(by === 'order' ? splits.byOrder : splits.bySeat, splits.prior)
        : fairnessTest(seats.filter((row) => row.by === by).map(({ wins }) => wins));
    return {
      matchup,
      by,
      games,
      chi_squared: chiSquared,
      degrees,
      p_value: pValue,
      p_adjusted: 1,
      verdict: 'undecided',
    };
  });
}

/** Of a run's many tests some would fail by chance, so each verdict allows for their number. */
export function correctFairness(sections: readonly { fairness: FairnessTest[]; confidence: number }[]): void {
  const tests = sections.flatMap(({ fairness, confidence }) => fairness.map((row) => ({ row, confidence })));
  for (const [index, pValue] of holm(tests.map(({ row }) => row.p_value)).entries()) {
    const { row, confidence } = tests[index];
    row.p_adjusted = pValue;
    row.verdict = pValue < 1 - confidence ? 'unfair' : 'undecided';
  }
}

export function stopRows({ stop: rule, confidence }: Variant, played: Played): StopResult[] {
  if (rule === null) return [];
  const precision = 'precision' in rule ? rule.precision : null;
  const sprt = 'sprt' in rule ? rule.sprt : null;
  const bounds = sprt && sprtBounds(sprt);
  return [
    {
      matchup: played.number,
      rule: sprt ? 'sprt' : 'precision',
      games: played.games,
      decision: played.stop ?? (played.ended ? 'ceiling' : 'running'),
      precision,
      margin: precision && widestMargin(played.tally, played, confidence),
      p0: sprt?.p0 ?? null,
      p1: sprt?.p1 ?? null,
      alpha: sprt?.alpha ?? null,
      beta: sprt?.beta ?? null,
      llr: sprt && ratioOf(played.tally, played, sprt),
      llr_lower: bounds?.lower ?? null,
      llr_upper: bounds?.upper ?? null,
    },
  ];
}
