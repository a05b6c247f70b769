// Each measure of a sweep against the swept values.
import type { Variant } from '../../../plan/plan.js';
import type { Section } from '../../../results/study.js';
import { CSV_FILES } from '../../../store/csv.js';
import { capitalised, levelOf } from '../../format.js';
import { LUCK_OUT } from '../../luck.js';
import { MEASURES } from '../../measures.js';
import { playedBy } from '../../sweep-findings.js';
import {
  type Experiment,
  type Series,
  seriesCells,
  seriesHeadings,
  shortKey,
  variantName,
} from '../../sweep-series.js';
import type { Axis } from '../charts/frame.js';
import { extremesNote, intervalChart } from '../charts/intervals.js';
import { curveChart } from '../charts/plot.js';
import { fitBeside, MOST_ROWS, type Row } from '../charts/rows.js';
import { type Strip, stripChart } from '../charts/strips.js';
import type { Chapter, Figure, Table } from '../figure.js';
import { intervalNote, matchupNamer } from './cells.js';
import { EDGE_AXIS } from './fairness.js';
import { endingFigures, measuresFigure } from './games.js';

/** Fewer values than these read better as rows than as a curve. */
const FEWEST_ON_CURVE = 4;

function axisOf({ measure, points }: Series): Axis {
  const { title, rate } = MEASURES[measure];
  if (measure === 'skill_edge' || measure === 'first_mover_edge') return EDGE_AXIS;
  const [players, ...others] = new Set(points.map(({ variant }) => variant.setup.players));
  const fair = measure === 'win_rate' && others.length === 0;
  const reference = fair ? { value: 1 / players, label: 'fair share' } : undefined;
  return { title: capitalised(title), unit: rate ? 'percent' : 'plain', reference };
}

function tableOf(series: Series, level: string): Table {
  return {
    headings: ['variant', ...seriesHeadings(series, level)].map(capitalised),
    rows: series.points.map((point) => [variantName(point.variant), ...seriesCells(series, point)]),
    file: CSV_FILES.differences,
  };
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

function chartOf(series: Series, sections: readonly Section[]): Pick<Figure, 'note' | 'chart'> {
  const { points } = series;
  const keys = Object.keys(points[0].variant.swept);
  const axis = axisOf(series);
  const names = rowNames(points.map(({ variant }) => variant));
  const estimates = points.map(({ variant, estimate }, index) => ({
    ...estimate,
    ...names[index],
    figure: series.value(estimate.value),
    at: Number.parseFloat(`${variant.swept[keys[0]]}`),
  }));
  const numeric = keys.length === 1 && keys[0] !== 'seed' && estimates.every(({ at, name }) => at === Number(name));
  if (numeric && points.length >= FEWEST_ON_CURVE) {
    const note = `The band joins the ${levelOf(sections)}s${axis.reference ? '; the dashed line is a fair share' : ''}.`;
    return { note, chart: () => curveChart(shortKey(keys[0]), estimates, axis) };
  }
  const strips = points.length > MOST_ROWS ? stripsOf(series, keys) : [];
  if (strips.length > 0 && strips.length <= MOST_ROWS) {
    const note = 'Each tick is a variant, with its sampling error. It appears once for each of its swept values.';
    return { note, chart: () => stripChart('Swept value', strips, axis) };
  }
  return {
    note: `${intervalNote(sections)}${extremesNote(points.length)}`,
    chart: () => intervalChart(keys.map(shortKey).join(' · '), estimates, axis),
  };
}

export function sweepChapters({ sections, series: all }: Experiment): Chapter[] {
  const [level, whose] = [levelOf(sections), playedBy(sections)];
  const figures = (wanted: (series: Series) => boolean): Figure[] =>
    all.filter(wanted).map((series) => {
      const { note, chart } = chartOf(series, sections);
      const { name, title, points } = series;
      const luck = points.some(({ raw }) => raw) ? ` ${LUCK_OUT}` : '';
      return { name, title, table: tableOf(series, level), chart, note: `With ${whose}. ${note}${luck}` };
    });
  const rows = sections.flatMap((section) => {
    const [variant, matchup] = [variantName(section.variant), matchupNamer(section)];
    const several = section.variant.matchups.length > 1;
    return section.summary.map((row) => ({
      name: several ? `${variant}: ${matchup(row.matchup)}` : variant,
      section,
      row,
    }));
  });
  const ofPlayers = ({ owner, measure }: Series): boolean => owner !== undefined || measure === 'first_mover_edge';
  return [
    { title: all.some(({ owner }) => owner) ? 'Strength and fairness' : 'Fairness', figures: figures(ofPlayers) },
    {
      title: 'The games',
      figures: [
        ...figures((series) => !ofPlayers(series)),
        ...endingFigures('Variant', rows),
        measuresFigure('Variant', rows),
      ],
    },
  ];
}
