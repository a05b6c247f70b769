// The rules of all the games that have names, as an experiment file may spell them.
import { findName } from '../../base/names.js';
import { namedGames } from '../../games/registry.js';

export const RULES = namedGames()
  .flatMap((game) =>
    Object.entries(game.options).map(([name, { about, values }]) => ({
      name,
      hint: { description: `${game.title}: ${about}`, examples: values },
    })),
  )
  .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
export const RULE_NAMES = RULES.map(({ name }) => name);

/** A user's game may have any rule, so one that is unknown here is left for the experiment's game to refuse. */
export function ruleKey(typed: string): string {
  return `rules.${findName(typed, RULE_NAMES) ?? typed.trim()}`;
}
