// The sweep of `change`: the experiment's own rules, and then one change at a time.
import { chooseName, findName } from '../../base/names.js';
import { quoted } from '../../base/text.js';
import type { Rules, Setup } from '../../games/game.js';
import { gameOf } from '../../games/registry.js';
import { isAllowed } from '../../games/setup.js';
import { at, refuseAt } from './place.js';
import type { Setting } from './settings.js';

/** One variant of the sweep. Its value is its name in the results, such as `safe=stars`. */
export interface RuleChange extends Setting {
  readonly rules: Rules;
}

/** An item is `each-rule`, a rule for each of its other values, or settings such as `safe=stars bonus=both`. */
function rulesOf({ value, place }: Setting, setup: Setup): Rules[] {
  const { options, title } = gameOf(setup);
  const ruleNamed = (name: string): string => chooseName(`${title} rule`, name, Object.keys(options));
  const others = (rule: string): Rules[] =>
    options[rule].values
      .filter((other) => other !== setup.rules[rule])
      .map((other) => ({ [rule]: other }))
      .filter((change) => isAllowed({ ...setup, rules: { ...setup.rules, ...change } }));
  const text = String(value).trim();
  if (findName(text, ['each-rule'])) return Object.keys(options).flatMap(others);
  if (findName(text, ['none'])) return [];
  if (!text.includes('=')) return others(ruleNamed(text));
  const pairs = text
    .replace(/\s*=\s*/g, '=')
    .split(/[,\s]+/)
    .map((pair) => {
      const [name, ...given] = pair.split('=');
      const rule = ruleNamed(name);
      const spellings = options[rule].values.map(String);
      const chosen = chooseName(`value for the rule ${rule}:`, given.join('='), spellings);
      return [rule, options[rule].values[spellings.indexOf(chosen)]] as const;
    })
    .filter(([rule, chosen]) => chosen !== setup.rules[rule]);
  if (pairs.length === 0) refuseAt(place, `${quoted(text)} is no change: the experiment already has it.`);
  return [Object.fromEntries(pairs)];
}

/** A change that two items both give is played once. */
export function ruleChanges(items: readonly Setting[], setup: Setup): RuleChange[] {
  const changes = new Map<string, RuleChange>([['none', { value: 'none', place: items[0].place, rules: {} }]]);
  for (const item of items) {
    for (const rules of at(item.place, () => rulesOf(item, setup))) {
      const value = Object.entries(rules)
        .map((pair) => pair.join('='))
        .sort()
        .join(' ');
      changes.set(value, { value, place: item.place, rules });
    }
  }
  if (changes.size === 1) refuseAt(items[0].place, 'The sweep of "change" finds no rule to change.');
  return [...changes.values()];
}
