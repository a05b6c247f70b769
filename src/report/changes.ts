// Gathers the sweeps of a study under their baselines: a row for each change, and in it a cell for each measure.
import { gameOf } from '../games/registry.js';
import type { Variant } from '../plan/plan.js';
import type { Section } from '../results/study.js';
import { setupTitle } from './findings.js';
import { levelOf } from './format.js';
import type { MeasureName } from './measures.js';
import { playedBy, SWEPT_STRATEGY } from './sweep-findings.js';
import { type Experiment, type Series, variantName, variesAt } from './sweep-series.js';
import type { Marked } from './tables/table.js';

/** A measure in the games of certain players. */
export interface Measured {
  readonly measure: MeasureName;
  /** What a heading and a sentence call it. */
  readonly title: string;
  readonly subject: string;
  readonly meaning: string;
}

/** A baseline, whose cells are its own values, or a change, whose cells are differences from them. */
export interface Row {
  readonly name: string;
  readonly about: string;
  /** By the meaning of their measure. */
  readonly cells: Map<string, Marked>;
}

export interface Changes {
  readonly measures: readonly Measured[];
  readonly groups: readonly { readonly baseline: Row; readonly changes: Map<string, Row> }[];
  readonly level: string;
}

const ORDER: readonly MeasureName[] = ['mean_casts', 'first_mover_edge', 'win_rate', 'skill_edge', 'mean_place'];

function entry<Value>(map: Map<string, Value>, key: string, fresh: Value): Value {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) as Value;
}

function measuredIn({ measure, owner }: Series, sections: readonly Section[]): Measured {
  const whose = playedBy(sections);
  if (measure === 'mean_casts')
    return { measure, title: 'length', subject: 'The game', meaning: `casts a game, with ${whose}` };
  if (measure === 'first_mover_edge') {
    const meaning = `over a fair share, in points, with ${whose}; 0 is fair`;
    return { measure, title: "first mover's edge", subject: "The first mover's edge", meaning };
  }
  if (measure === 'mean_place') {
    const meaning = `of ${owner}, with ${whose}; lower is better`;
    return { measure, title: 'mean place', subject: `The mean place of ${owner}`, meaning };
  }
  const what = measure === 'win_rate' ? 'win rate' : 'edge over a fair share';
  const [{ variant }] = sections;
  // A rate from a fixed seat may be the seat's doing.
  const fixed = variant.matchups[0].fixedSeats ? 'win rate' : undefined;
  if (whose.startsWith(`${SWEPT_STRATEGY} against `)) {
    const subject = `The ${what}${whose.slice(SWEPT_STRATEGY.length)}`;
    return { measure, title: fixed ?? 'strength', subject, meaning: `the ${what} of ${whose}` };
  }
  const sides = whose.split(' against ');
  const meaning =
    sides.length > 1 && sides.includes(`${owner}`)
      ? `the ${what} of ${[owner, ...sides.filter((side) => side !== owner)].join(' against ')}`
      : `the ${what} of ${owner}, with ${whose}`;
  const subject = `The ${what} of ${owner}`;
  // Between the same players, a change of the game shows how far skill counts in it.
  return fixed || variant.entrants.some((_, at) => variesAt(sections, at))
    ? { measure, title: fixed ?? 'strength', subject, meaning }
    : { measure, title: 'skill', subject, meaning: `${meaning}; the higher, the more that skill counts` };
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

export function changesOf(sweeps: readonly Experiment[]): Changes {
  const measures = new Map<string, Measured>();
  const groups = new Map<string, Changes['groups'][number]>();
  for (const { sections, series } of sweeps) {
    const [{ variant: first }] = sections;
    const start = { name: baselineName(first), about: '', cells: new Map() };
    // Of the entrants' measures, those of the one that the sweep is about.
    for (const one of series.filter(({ main, owner, name }) => main && (!owner || name.endsWith('-1')))) {
      const measured = measuredIn(one, sections);
      const { meaning } = entry(measures, measured.meaning, measured);
      const { baseline, changes } = entry(groups, start.name, { baseline: start, changes: new Map() });
      for (const { variant, estimate, difference, clear } of one.points) {
        if (variant === first) entry(baseline.cells, meaning, { ...estimate, clear: false });
        if (difference === undefined) continue;
        // Two experiments may measure the same thing, say with different seeds.
        const taken = changes.get(variantName(variant))?.cells.has(meaning);
        const name = taken ? `${variantName(variant)} (${variant.experiment})` : variantName(variant);
        const row = entry(changes, name, { name, about: rulesChanged(variant, first), cells: new Map() });
        row.cells.set(meaning, { ...difference, clear });
      }
    }
  }
  return {
    measures: [...measures.values()].sort((a, b) => ORDER.indexOf(a.measure) - ORDER.indexOf(b.measure)),
    groups: [...groups.values()],
    level: levelOf(sweeps.flatMap(({ sections }) => sections)),
  };
}
