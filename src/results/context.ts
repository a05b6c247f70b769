import { changedRules } from '../games/setup.js';
import type { Plan, Variant } from '../plan/plan.js';
import type { Cell } from './rows.js';

/** The tables have a `strategy` of their own. */
const columnOf = (key: string): string => (key === 'strategy' ? `sweep.${key}` : key);

/** Gives the columns that start each row of a variant. All variants of a run get the same ones. */
export function contextOf(plan: Plan): (variant: Variant) => Record<string, Cell> {
  const named = plan.variants.some(({ experiment }) => experiment !== '');
  const keys = new Set(plan.variants.flatMap(({ swept }) => Object.keys(swept)));
  const swept = [...keys].filter((key) => !['game', 'players', 'position'].includes(key));
  const started = plan.variants.some(({ position }) => position !== undefined);
  return (variant) => {
    const { game, players, rules } = variant.setup;
    // A rule has a value in every variant of its game, swept there or not.
    const value = (key: string): Cell =>
      variant.swept[key] ?? (key.startsWith('rules.') ? (rules[key.slice(6)] ?? null) : null);
    return {
      // Swept files may give their games one name.
      game: variant.swept.game ?? game,
      rules: changedRules(variant.setup).join(' ') || 'default',
      players,
      // seats.csv has a `position` of its own.
      ...(started && { start: variant.position ?? null }),
      ...(named && { experiment: variant.experiment }),
      ...Object.fromEntries(swept.map((key) => [columnOf(key), value(key)])),
    };
  };
}
