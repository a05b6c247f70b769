// The names and formats that the terminal and the page share when they set a sweep's variants side by side.
import type { Variant } from '../plan/plan.js';
import type { Difference } from '../results/rows.js';
import { percent, points, signed } from './format.js';

/** Such as `players=2 rules.safe=stars`. */
export function variantName({ swept }: Variant): string {
  return Object.entries(swept)
    .map((pair) => pair.join('='))
    .join(' ');
}

interface Measure {
  readonly title: string;
  /** Whether it is a rate, whose differences are in points. */
  readonly rate: boolean;
  value(value: number, decimals?: number): string;
  difference(difference: number, decimals?: number): string;
}

const share = (title: string, value: Measure['value']): Measure => ({ title, rate: true, value, difference: points });
const mean = (title: string): Measure => ({
  title,
  rate: false,
  value: (value, decimals = 2) => value.toFixed(decimals),
  difference: (by, decimals = 2) => signed(by, decimals),
});

export const SWEEP_MEASURES: Record<Difference['measure'], Measure> = {
  win_rate: share('win rate', percent),
  skill_edge: share('edge over a fair share, in points', points),
  first_mover_edge: share("the first mover's edge, in points", points),
  mean_casts: mean('casts a game'),
  mean_turns: mean('turns a game'),
  mean_captures: mean('captures a game'),
  share_choice: share('casts with a real choice', percent),
};
