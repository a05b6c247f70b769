// A sweep's variants side by side in the terminal.
import { counted, printable } from '../../base/text.js';
import type { Variant } from '../../plan/plan.js';
import type { Section } from '../../results/study.js';
import { entrantsTitle, gamesIn, setupTitle } from '../findings.js';
import { levelOf } from '../format.js';
import { sprtConclusion } from '../stop-findings.js';
import { sweepFindings, sweepNotes, warningsAmong } from '../sweep-findings.js';
import { type Experiment, type Series, seriesCells, seriesHeadings } from '../sweep-series.js';
import { blocks, paragraph, table } from './layout.js';
import { measuresTable } from './section.js';

const MOST_VARIANTS = 60;

const sweptHeadings = ({ swept }: Variant): string[] => Object.keys(swept).map((key) => `<${key}`);
const sweptCells = ({ swept }: Variant): string[] => Object.values(swept).map(String);

/** The other measures are columns of the table of games. */
const hasTable = ({ owner, measure }: Series): boolean =>
  owner !== undefined || measure === 'first_mover_edge' || measure === 'mean_casts';

function seriesTable(series: Series, level: string): string[] {
  const points = series.points.slice(0, MOST_VARIANTS);
  return [
    printable(series.title),
    ...table(
      [...sweptHeadings(points[0].variant), ...seriesHeadings(series, level)],
      points.map((point) => [...sweptCells(point.variant), ...seriesCells(series, point)]),
    ),
  ];
}

function sprtTable(sections: readonly Section[]): string[] {
  const rows = sections.flatMap(({ variant, stops }) =>
    stops
      .filter(({ rule }) => rule === 'sprt')
      .map((stop) => [...sweptCells(variant), counted(stop.games, 'game'), sprtConclusion(stop)]),
  );
  if (rows.length === 0) return [];
  return [
    "The SPRT on the first entrant's win rate",
    ...table([...sweptHeadings(sections[0].variant), 'after', '<decision'], rows),
  ];
}

function gamesTable(sections: readonly Section[]): string[] {
  const rows = sections.flatMap((section) =>
    section.summary.map((row) => {
      const matchup = section.summary.length > 1 ? [`matchup ${row.matchup}`] : [];
      return { name: [...sweptCells(section.variant), ...matchup].join(', '), section, row };
    }),
  );
  return rows.length === 0 ? [] : measuresTable(Object.keys(sections[0].variant.swept).join(', '), rows);
}

/** Where the study has an overview, that has the findings and the warnings. */
export function sweepLines({ sections: all, series }: Experiment, withFindings: boolean): string[] {
  const sections = all.slice(0, MOST_VARIANTS);
  const [{ variant }] = all;
  const size = `${counted(all.length, 'variant')}, ${counted(gamesIn(all), 'game')}`;
  const sentences = [
    ...(withFindings
      ? [...warningsAmong(all).map((text) => `Warning: ${text}`), ...sweepFindings({ sections: all, series })]
      : []),
    ...sweepNotes(all),
    ...(all.length > MOST_VARIANTS
      ? [`The tables have only the first ${MOST_VARIANTS} variants; differences.csv has them all.`]
      : []),
  ];
  return blocks(
    paragraph(`${size}. The first is ${setupTitle(variant)}: ${entrantsTitle(variant)}`),
    ...series.filter(hasTable).map((it) => seriesTable(it, levelOf(all))),
    sprtTable(sections),
    gamesTable(sections),
    sentences.flatMap(paragraph),
  );
}
