import erfc from '@stdlib/math-base-special-erfc';
import { probit } from 'simple-statistics';

/** Smaller p-values are reported as this, so that none is ever 0. */
export const SMALLEST_P = 1e-300;

/** How many standard errors each side of an estimate give this confidence. */
export function zFor(confidence: number): number {
  return probit((1 + confidence) / 2);
}

/** The chance that a chi-squared variable exceeds `x`: Abramowitz and Stegun 26.4.4 and 26.4.5. */
export function chiSquaredTail(x: number, degrees: number): number {
  const odd = degrees % 2 === 1;
  let tail = odd ? erfc(Math.sqrt(x / 2)) : 0;
  let term = Math.exp(-x / 2) * (odd ? Math.sqrt((2 * x) / Math.PI) : 1);
  for (let reached = odd ? 3 : 2; reached <= degrees; reached += 2) {
    tail += term;
    term *= x / reached;
  }
  return Math.min(1, Math.max(SMALLEST_P, tail));
}

/** The chance that Student's t lies within ±√degrees · tan(angle): Abramowitz and Stegun 26.7.3 and 26.7.4. */
function studentWithin(angle: number, degrees: number): number {
  const odd = degrees % 2;
  let sum = 0;
  for (let power = odd, term = Math.cos(angle) ** odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/** What takes the place of `z` when the spread is estimated with this many degrees of freedom. */
export function studentFor(z: number, degrees: number): number {
  // Their 26.7.5.
  if (degrees > 40) return z + (z ** 3 + z) / (4 * degrees) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2);
  const confidence = 1 - chiSquaredTail(z * z, 1);
  let angle = 0;
  for (let step = Math.PI / 4; step > 1e-12; step /= 2) {
    if (studentWithin(angle + step, degrees) < confidence) angle += step;
  }
  return Math.sqrt(degrees) * Math.tan(angle);
}

/** Holm's (1979) step-down correction, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted: number[] = [];
  let floor = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach((index, rank) => {
      // One at the floor has no size of its own to multiply.
      const comparisons = pValues[index] > SMALLEST_P ? pValues.length - rank : 1;
      floor = Math.max(floor, Math.min(1, pValues[index] * comparisons));
      adjusted[index] = floor;
    });
  return adjusted;
}

export type Test = Record<'chiSquared' | 'degrees' | 'pValue', number>;

/** Pearson's test that every position wins equally often. */
export function fairnessTest(wins: readonly number[]): Test {
  const expected = wins.reduce((sum, count) => sum + count) / wins.length;
  const chiSquared = expected === 0 ? 0 : wins.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const degrees = wins.length - 1;
  return { chiSquared, degrees, pValue: chiSquaredTail(chiSquared, degrees) };
}
