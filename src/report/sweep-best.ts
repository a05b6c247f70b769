// The best value of a swept parameter, and those that cannot be told from it.
import { counted } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import { intervalOf } from '../results/played.js';
import type { Section } from '../results/study.js';
import { differenceOf } from '../stats/intervals.js';
import { pValueOf } from '../stats/p-value.js';
import { zFor } from '../stats/tails.js';
import { levelOf, percent, percentDecimals, someOf, span } from './format.js';
import { shortKey } from './sweep-series.js';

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
  const paramsAt = (at: number): string[] => sections.map((it) => JSON.stringify(it.variant.entrants[at].params));
  const varied = [...variant.entrants.keys()].filter((at) => new Set(paramsAt(at)).size > 1);
  if (varied.length !== 1) return [];
  const [best, ...others] = sections
    .flatMap(({ variant, standings }) =>
      standings
        .filter(({ strategy }) => strategy === variant.entrants[varied[0]].label)
        .map((row) => ({ ...intervalOf(row.win_rate, row), name: settingsOf(variant, true) })),
    )
    .sort((a, b) => b.value - a.value);
  if (others.length === 0) return [];
  // Any pair might have come out as the best and another, so the correction is for all pairs of all groups.
  const pairs = (groups * others.length * (others.length + 1)) / 2;
  const close = others.filter((it) => pairs * pValueOf(differenceOf(best, it), zFor(confidence)) >= 1 - confidence);
  const worse = others.length - close.length;
  const rate = (value: number): string => percent(value, percentDecimals([best]));
  const verdicts = [
    close.length > 0 && `${someOf(close.map(({ name }) => name))} cannot be told from it`,
    worse > 0 && `${close.length > 0 ? 'the rest are' : 'every other value is'} worse`,
  ];
  const correction = pairs > 1 ? `, after a correction for the ${counted(pairs, 'pair')} of values` : '';
  return [
    `${where ? `With ${where}, the` : 'The'} best value is ${best.name}, with a win rate of ${rate(best.value)} ` +
      `(${levelOf(sections)} ${span(best, rate)}); ${verdicts.filter(Boolean).join(' and ')}${correction}.`,
  ];
}

/** A sentence for each combination of the swept keys that are not parameters. */
export function bestValues(sections: readonly Section[]): string[] {
  const [{ variant }] = sections;
  if (variant.command === 'advantage' || !Object.keys(variant.swept).some(isParameter)) return [];
  const groups = new Map<string, Section[]>();
  for (const section of sections) {
    const where = settingsOf(section.variant, false);
    groups
      .set(where, groups.get(where) ?? [])
      .get(where)
      ?.push(section);
  }
  const all = [...groups].flatMap(([where, group]) => bestOf(group, where, groups.size));
  const rest = all.length - MOST_GROUPS;
  return rest > 0 ? [...all.slice(0, MOST_GROUPS), `For ${counted(rest, 'more case')}, see differences.csv.`] : all;
}
