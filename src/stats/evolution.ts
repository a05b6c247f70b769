// The optimiser behind `tune`: Schaul, Glasmachers and Schmidhuber's (2011) separable natural evolution strategy.
// It goes by ranks, so no scale has to be set, and it tries candidates in mirrored pairs, whose shared dice cancel.
// Each parameter runs from 0 to 1 across its range.
import { probit } from 'simple-statistics';
import type { Stream } from '../base/stream.js';
import { sumOf } from './sample.js';

/** Where the search is, and how widely it looks, along each parameter. */
export interface Cloud {
  readonly centre: readonly number[];
  readonly spread: readonly number[];
}

export const CANDIDATES = 32;

const SPREAD = { least: 0.003, most: 0.3, rate: 0.15 };

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function firstCloud(centre: readonly number[], spread: number): Cloud {
  return { centre, spread: centre.map(() => spread) };
}

/** How far each candidate is from the centre, in spreads. Each is followed by its mirror image. */
export function drawOffsets(parameters: number, stream: Stream): number[][] {
  return Array.from({ length: CANDIDATES / 2 }).flatMap(() => {
    const offset = Array.from({ length: parameters }, () => probit(stream.fraction() + 2 ** -33));
    return [offset, offset.map((step) => -step)];
  });
}

export function candidateAt({ centre, spread }: Cloud, offset: readonly number[]): number[] {
  return centre.map((value, at) => clamp(value + spread[at] * offset[at], 0, 1));
}

/** Weights that add up to 0 and grow with a candidate's rank. Equal scores weigh the same, so ties move nothing. */
function weightsOf(scores: readonly number[]): number[] {
  return scores.map((own) => (2 * sumOf(scores, (other) => Math.sign(own - other))) / scores.length ** 2);
}

/**
 * Moves the cloud towards the candidates that scored best. `done` is the share of the search that is over: steps
 * shrink with it, since less and less of a score is signal. A parameter's `grain` is the least change that counts.
 */
export function nextCloud(
  { centre, spread }: Cloud,
  offsets: readonly (readonly number[])[],
  scores: readonly number[],
  done: number,
  grain: readonly number[],
): Cloud {
  const weights = weightsOf(scores);
  const along = (at: number, measure: (step: number) => number): number =>
    sumOf(offsets, (offset, candidate) => weights[candidate] * measure(offset[at]));
  const pace = 1.5 - done;
  return {
    centre: centre.map((value, at) => clamp(value + pace * spread[at] * along(at, (step) => step), 0, 1)),
    spread: spread.map((value, at) => {
      const grown = value * Math.exp(SPREAD.rate * along(at, (step) => step * step - 1));
      return Math.max(grain[at] / 2, clamp(grown, SPREAD.least, SPREAD.most));
    }),
  };
}

/** The mean centre of the last third of the search, in which the noise of single steps cancels. */
export function settledCentre(path: readonly Cloud[]): number[] {
  const late = path.slice(Math.floor((2 * path.length) / 3));
  return late[0].centre.map((_, at) => sumOf(late, ({ centre }) => centre[at]) / late.length);
}
