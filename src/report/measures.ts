// The measures by which variants are compared: their names, and how their figures are written.
import type { Difference } from '../results/rows.js';
import { percent, points, signed } from './format.js';

export type MeasureName = Difference['measure'];

interface Measure {
  readonly title: string;
  /** Whether it is a rate, whose differences are in points. */
  readonly rate: boolean;
  /** The unit of a difference. */
  readonly unit: string;
  value(value: number, decimals: number): string;
  difference(difference: number, decimals: number): string;
}

const share = (title: string, value: Measure['value']): Measure => ({
  title,
  rate: true,
  unit: 'points',
  value,
  difference: points,
});

const mean = (unit: string): Measure => ({
  title: `${unit} a game`,
  rate: false,
  unit,
  value: (value, decimals) => value.toFixed(decimals),
  difference: signed,
});

export const MEASURES: Record<MeasureName, Measure> = {
  win_rate: share('win rate', percent),
  skill_edge: share('edge over a fair share, in points', points),
  mean_place: { ...mean('places'), title: 'mean place' },
  last_place: share('share of last place', percent),
  first_mover_edge: share("the first mover's edge, in points", points),
  mean_casts: mean('casts'),
  mean_turns: mean('turns'),
  mean_captures: mean('captures'),
  share_choice: share('casts with more than one legal move', percent),
};
