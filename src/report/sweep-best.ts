// The best value of a swept parameter, and those that cannot be told from it.
import { counted } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import type { Section } from '../results/study.js';
import { differenceOf } from '../stats/intervals.js';
import { pValueOf } from '../stats/p-value.js';
import { zFor } from '../stats/tails.js';
import { estimateIn, levelOf, someOf, withInterval } from './format.js';
import { shortKey, variesAt } from './sweep-series.js';

const MOST_GROUPS = 12;

const isParameter = (key: string): boolean => key.includes('.') && !/^(rules\.|strategies\.\d+$)/.test(key);

function settingsOf({ swept }: Variant, parameters: boolean): string {
  return Object.entries(swept)
    .filter(([key]) => isParameter(key) === parameters)
    .map(([key, value]) => `${parameters ? key.slice(key.lastIndexOf('.') + 1) : shortKey(key)}=${value}`)
    .join(' ');
}

/** `sections` differ only in parameters. Where those of two entrants are swept, no variant is the best for both. */
function bestOf(sections: readonly Section[], where: string, groups: number): string[] {
  const [{ variant, confidence }] = sections;
  const varied = [...variant.entrants.keys()].filter((at) => variesAt(sections, at));
  if (varied.length !== 1) return [];
  const [best, ...others] = sections
    .flatMap(({ variant, standings }) =>
      standings
        .filter(({ strategy }) => strategy === variant.entrants[varied[0]].label)
        .map((row) => ({ ...estimateIn(row, 'win_rate', 'percent'), name: settingsOf(variant, true) })),
    )
    .sort((a, b) => b.value - a.value);
  if (others.length === 0) return [];
  // Any pair might have come out as the best and another, so the correction is for all pairs of all groups.
  const pairs = (groups * others.length * (others.length + 1)) / 2;
  const close = others.filter((it) => pairs * pValueOf(differenceOf(best, it), zFor(confidence)) >= 1 - confidence);
  const worse = others.length - close.length;
  const [rate, interval] = withInterval(best);
  const verdicts = [
    close.length > 0 && `${someOf(close.map(({ name }) => name))} cannot be told from it`,
    worse > 0 && `${close.length > 0 ? 'the rest are' : 'every other value is'} worse`,
  ];
  const correction = pairs > 1 ? `, after a correction for the ${counted(pairs, 'pair')} of values` : '';
  return [
    `${where ? `With ${where}, the` : 'The'} best value is ${best.name}, with a win rate of ${rate} ` +
      `(${levelOf(sections)} ${interval}); ${verdicts.filter(Boolean).join(' and ')}${correction}.`,
  ];
}

/** A sentence for each combination of the swept keys that are not parameters. */
export function bestValues(sections: readonly Section[]): string[] {
  const [{ variant }] = sections;
  if (variant.command === 'advantage' || !Object.keys(variant.swept).some(isParameter)) return [];
  const groups = new Map<string, Section[]>();
  for (const section of sections) {
    const where = settingsOf(section.variant, false);
    if (!groups.has(where)) groups.set(where, []);
    groups.get(where)?.push(section);
  }
  const all = [...groups].flatMap(([where, group]) => bestOf(group, where, groups.size));
  const rest = all.length - MOST_GROUPS;
  return rest > 0 ? [...all.slice(0, MOST_GROUPS), `For ${counted(rest, 'more case')}, see differences.csv.`] : all;
}
