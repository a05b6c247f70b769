// The measures by which variants are compared: their names, and how their figures are written.
import type { Difference } from '../results/rows.js';
import type { Unit } from './format.js';

export type MeasureName = Difference['measure'];

interface Measure {
  readonly title: string;
  /** Of a value, and of a difference. */
  readonly unit: Unit;
  readonly change: Unit;
  /** What a difference is a number of. */
  readonly counts: string;
}

const share = (title: string, unit: Unit): Measure => ({ title, unit, change: 'points', counts: 'points' });
const mean = (title: string, counts: string): Measure => ({ title, unit: 'plain', change: 'signed', counts });

export const MEASURES: Record<MeasureName, Measure> = {
  win_rate: share('win rate', 'percent'),
  skill_edge: share('edge over a fair share, in points', 'points'),
  mean_place: mean('mean place', 'places'),
  last_place: share('share of last place', 'percent'),
  first_mover_edge: share("the first mover's edge, in points", 'points'),
  mean_casts: mean('casts a game', 'casts'),
  mean_turns: mean('turns a game', 'turns'),
  mean_captures: mean('captures a game', 'captures'),
  share_choice: share('casts with more than one legal move', 'percent'),
};
