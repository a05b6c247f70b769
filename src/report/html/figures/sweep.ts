// Each measure of a sweep against the swept values.
import type { Variant } from '../../../plan/plan.js';
import { capitalised } from '../../format.js';
import { LUCK_OUT } from '../../luck.js';
import { MEASURES } from '../../measures.js';
import { playedBy } from '../../sweep-findings.js';
import { type Experiment, type Series, shortKey } from '../../sweep-series.js';
import { seriesTable } from '../../tables/sweep.js';
import { readingsOf } from '../../tables/table.js';
import type { Axis } from '../charts/frame.js';
import { intervalChart } from '../charts/intervals.js';
import { curveChart } from '../charts/plot.js';
import { fitBeside, MOST_ROWS, type Row } from '../charts/rows.js';
import { type Strip, stripChart } from '../charts/strips.js';
import { dotFigure, type Figure } from '../figure.js';
import { EDGE_AXIS } from './fairness.js';

/** Fewer values than these read better as rows than as a curve. */
const FEWEST_ON_CURVE = 4;

function axisOf({ measure, points }: Series): Axis {
  const { title, unit } = MEASURES[measure];
  if (unit === 'points') return EDGE_AXIS;
  const [players, ...others] = new Set(points.map(({ variant }) => variant.setup.players));
  const fair = measure === 'win_rate' && others.length === 0;
  const reference = fair ? { value: 1 / players, label: 'fair share' } : undefined;
  return { title: capitalised(title), unit: unit === 'percent' ? unit : 'plain', reference };
}

/** For each value of each swept key, the measure in the variants that have it. */
function stripsOf({ points }: Series, keys: readonly string[]): Strip[] {
  return keys.flatMap((key) =>
    [...new Set(points.map(({ variant }) => variant.swept[key]))].map((value) => ({
      name: `${shortKey(key)}=${value}`,
      values: points.filter(({ variant }) => variant.swept[key] === value).map(({ estimate }) => estimate.value),
    })),
  );
}

/** Names variants by their values. Where those are too long to stand beside a row, the first ones head a group of rows. */
function rowNames(variants: readonly Variant[]): Row[] {
  const keys = Object.keys(variants[0].swept);
  const split = (at: number): Row[] =>
    variants.map(({ swept }) => {
      const values = Object.values(swept);
      return { group: values.slice(0, at).join(' · '), name: values.slice(at).join(' · ') };
    });
  return keys.map((_, at) => split(at)).find((rows) => fitBeside(rows)) ?? split(0);
}

function seriesFigure(series: Series): Figure {
  const { points } = series;
  const keys = Object.keys(points[0].variant.swept);
  const [table, axis] = [seriesTable(series), axisOf(series)];
  const names = rowNames(points.map(({ variant }) => variant));
  const readings = readingsOf(table, 'value').map((reading, row) => ({
    ...reading,
    ...names[row],
    at: Number.parseFloat(`${points[row].variant.swept[keys[0]]}`),
  }));
  const numeric = keys.length === 1 && keys[0] !== 'seed' && readings.every(({ at, name }) => at === Number(name));
  if (numeric && points.length >= FEWEST_ON_CURVE) {
    const note = `The band joins the ${table.level}s${axis.reference ? '; the dashed line is a fair share' : ''}.`;
    return { ...table, note, chart: () => curveChart(shortKey(keys[0]), readings, axis) };
  }
  const strips = points.length > MOST_ROWS ? stripsOf(series, keys) : [];
  if (strips.length > 0 && strips.length <= MOST_ROWS) {
    const note = 'Each tick is a variant, with its sampling error. It appears once for each of its swept values.';
    return { ...table, note, chart: () => stripChart('Swept value', strips, axis) };
  }
  return {
    ...dotFigure(table, readings, axis),
    chart: () => intervalChart(keys.map(shortKey).join(' · '), readings, axis),
  };
}

export function sweepFigures({ sections, series }: Experiment): Figure[] {
  return series.map((one) => {
    const figure = seriesFigure(one);
    const luck = one.points.some(({ raw }) => raw) ? ` ${LUCK_OUT}` : '';
    return { ...figure, note: `With ${playedBy(sections)}. ${figure.note}${luck}` };
  });
}
