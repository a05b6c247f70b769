import { type Interval, meanOf, meanPerGame } from './intervals.js';
import { type Sample, sumOf } from './sample.js';
import { studentFor } from './tails.js';

/** A sample, and how many of the things that its mean is for make up a deal. */
export interface Stratum extends Sample {
  readonly perDeal: number;
}

/** The equal-weight mean of several means that cannot be negative, with Satterthwaite's (1946) degrees of freedom. */
export function stratifiedMean(strata: readonly Stratum[], z: number): Interval {
  const mean = meanOf(strata.map((stratum) => meanPerGame(stratum, stratum.perDeal, z)));
  const varianceOf = ({ deals, spread, perDeal }: Stratum): number => spread / (deals - 1) / deals / perDeal ** 2;
  const variance = sumOf(strata, varianceOf);
  if (strata.length === 1 || strata.some(({ deals }) => deals < 2) || variance === 0) return mean;
  const degrees = variance ** 2 / sumOf(strata, (stratum) => varianceOf(stratum) ** 2 / (stratum.deals - 1));
  const half = (studentFor(z, Math.floor(degrees + 1e-9)) * Math.sqrt(variance)) / strata.length;
  return { value: mean.value, low: Math.max(0, mean.value - half), high: mean.value + half };
}
