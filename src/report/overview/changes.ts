// The sweeps of a study as one table: a row for each change, and a column for each measure.
import { gameOf } from '../../games/registry.js';
import type { Variant } from '../../plan/plan.js';
import type { Section } from '../../results/study.js';
import { setupTitle } from '../findings.js';
import { levelOf } from '../format.js';
import type { MeasureName } from '../measures.js';
import { changeSentences, playedBy, SWEPT_STRATEGY } from '../sweep-findings.js';
import { type Experiment, type Series, variantName, variesAt } from '../sweep-series.js';
import { type Column, cellOf, type Finding, type OverviewTable, type Row } from './table.js';

const MOST_COLUMNS = 6;
const FEW_ROWS = 3;

function entry<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** Length, fairness and skill, in that order. */
const ORDER: readonly MeasureName[] = ['mean_casts', 'first_mover_edge', 'win_rate', 'skill_edge'];

function columnOf({ measure, owner }: Series, sections: readonly Section[]): Column {
  const whose = playedBy(sections);
  if (measure === 'mean_casts')
    return { measure, title: 'Length', subject: 'The game', meaning: `casts a game, with ${whose}` };
  if (measure === 'first_mover_edge') {
    const meaning = `the first mover's edge over a fair share, in points, with ${whose}; 0 is fair`;
    return { measure, title: "First mover's edge", subject: "The first mover's edge", meaning };
  }
  const what = measure === 'win_rate' ? 'win rate' : 'edge over a fair share';
  const [{ variant }] = sections;
  // A rate from a fixed seat may be the seat's doing.
  const fixed = variant.matchups[0].fixedSeats ? 'Win rate' : undefined;
  if (whose.startsWith(`${SWEPT_STRATEGY} against `)) {
    const subject = `The ${what}${whose.slice(SWEPT_STRATEGY.length)}`;
    return { measure, title: fixed ?? 'Strength', subject, meaning: `the ${what} of ${whose}` };
  }
  const sides = whose.split(' against ');
  const meaning =
    sides.length > 1 && sides.includes(`${owner}`)
      ? `the ${what} of ${[owner, ...sides.filter((side) => side !== owner)].join(' against ')}`
      : `the ${what} of ${owner}, with ${whose}`;
  const subject = `The ${what} of ${owner}`;
  // Between the same players, a change of the game shows how far skill counts in it.
  return fixed || variant.entrants.some((_, at) => variesAt(sections, at))
    ? { measure, title: fixed ?? 'Strength', subject, meaning }
    : { measure, title: 'Skill', subject, meaning: `${meaning}; the higher, the more that skill counts` };
}

/** What the rules that differ from the baseline's do. */
function rulesChanged({ setup }: Variant, { setup: before }: Variant): string {
  if (setup.game !== before.game || setup.file?.fingerprint !== before.file?.fingerprint) return '';
  return Object.entries(gameOf(setup).options)
    .filter(([name]) => setup.rules[name] !== before.rules[name])
    .map(([name, { about, meanings }]) => meanings?.[setup.rules[name]] ?? `${about}: ${setup.rules[name]}`)
    .join('; ');
}

/** Sweeps share a baseline if their first variants differ in nothing but who plays and which rule will change. */
function baselineName(variant: Variant): string {
  const others = Object.entries(variant.swept).filter(
    ([key]) => !/^(rules\.|(change|game|players|preset|position)$)/.test(key),
  );
  return [setupTitle(variant), ...others.map((pair) => pair.join('='))].join(', ');
}

export function changesTable(sweeps: readonly Experiment[]): OverviewTable {
  const columns = new Map<string, Column>();
  const groups = new Map<string, { baseline: Row; rows: Map<string, Row> }>();
  for (const { sections, series: measured } of sweeps) {
    const [{ variant: first }] = sections;
    const all = measured.filter(({ main }) => main);
    const wanted = [
      ...all.filter(({ owner }) => owner !== undefined).slice(0, 1),
      ...all.filter(({ owner }) => owner === undefined),
    ];
    for (const series of wanted) {
      const found = columnOf(series, sections);
      const column = entry(columns, found.meaning, () => found);
      const name = baselineName(first);
      const group = entry(groups, name, () => ({ baseline: { name, about: '', cells: new Map() }, rows: new Map() }));
      for (const { variant, estimate, difference, clear } of series.points) {
        if (variant === first && !group.baseline.cells.has(column))
          group.baseline.cells.set(column, cellOf(series.measure, estimate, false));
        if (difference === undefined) continue;
        // Two experiments may measure the same thing, say with different seeds.
        const taken = group.rows.get(variantName(variant))?.cells.has(column);
        const name = taken ? `${variantName(variant)} (${variant.experiment})` : variantName(variant);
        const row = entry(group.rows, name, () => ({ name, about: rulesChanged(variant, first), cells: new Map() }));
        row.cells.set(column, { ...cellOf(series.measure, difference, true), clear });
      }
    }
  }
  const shown = [...columns.values()]
    .slice(0, MOST_COLUMNS)
    .sort((a, b) => ORDER.indexOf(a.measure) - ORDER.indexOf(b.measure));
  const all = [...groups.values()].map(({ baseline, rows }) => ({ baseline, rows: [...rows.values()] }));
  const rest = columns.size > shown.length ? ` Only ${shown.length} of ${columns.size} measures fit here.` : '';
  const note = `Each change is given as a difference from the baseline above it, ± its ${levelOf(sweeps.flatMap(({ sections }) => sections))}.${rest}`;
  return { title: 'What each change does', heading: 'change', note, columns: shown, groups: all };
}

/** A baseline with many changes gets a finding for each measure, and any other one finding in all. */
export function changeFindings({ columns, groups }: OverviewTable): Finding[] {
  return groups.flatMap(({ baseline, rows }) => {
    const findings = columns.flatMap((column) => {
      const changes = rows.flatMap(({ name, cells }) => {
        const cell = cells.get(column);
        return cell ? [{ name, by: cell.value, text: cell.text, clear: cell.clear === true }] : [];
      });
      const twice = columns.some((other) => other !== column && other.title === column.title);
      const topic = twice ? `${column.title}, as ${column.meaning.split(';')[0]}` : column.title;
      return changes.length > 0 ? [{ topic, text: changeSentences(`${column.subject}`, column.measure, changes) }] : [];
    });
    if (groups.length === 1) return findings;
    if (rows.length > FEW_ROWS || new Set(columns.map(({ title }) => title)).size < columns.length)
      return findings.map(({ topic, text }) => ({ topic: `${topic} in ${baseline?.name}`, text }));
    return findings.length > 0
      ? [{ topic: `${baseline?.name}`, text: findings.map(({ text }) => text).join(' ') }]
      : [];
  });
}
