import { listed } from '../../base/text.js';
import type { Game, RuleValue } from '../../games/game.js';
import { gameNamed, namedGames } from '../../games/registry.js';
import type { Strategy } from '../../play/strategy.js';
import { loadStrategy } from '../../strategy/load.js';
import { BUILT_INS } from '../../strategy/revisions.js';
import { blocks, table } from './layout.js';

export interface Catalogue {
  readonly games: Pick<Game, 'name' | 'players' | 'presets' | 'options'>[];
  readonly strategies: Pick<Strategy, 'name' | 'about' | 'params'>[];
}

/** Of every game that comes with the package, unless one is named. */
export async function catalogue(game?: unknown): Promise<Catalogue> {
  const loading = Object.keys(BUILT_INS).map((name) => loadStrategy({ kind: 'built-in', name }));
  return {
    games: (game === undefined ? namedGames() : [gameNamed(game)]).map(({ name, players, presets, options }) => ({
      name,
      players,
      presets,
      options,
    })),
    strategies: (await Promise.all(loading)).map(({ strategy: { name, about, params = {} } }) => ({
      name,
      about,
      params,
    })),
  };
}

function valuesText(values: readonly RuleValue[]): string {
  const isRange = values.length > 4 && values.every((value, index) => value === Number(values[0]) + index);
  return isRange ? `${values[0]} to ${values.at(-1)}` : values.join(', ');
}

export function catalogueLines({ games, strategies }: Catalogue): string[] {
  const rules = games.map(({ name, players, presets, options }) => [
    `--game ${name}, for ${listed(players)} players`,
    ...(Object.keys(options).length === 0
      ? []
      : table(
          [
            '<--rule',
            ...Object.keys(presets).map((preset, index) => `<--preset ${preset}${index === 0 ? ' (default)' : ''}`),
            '<values',
          ],
          Object.entries(options).flatMap(([option, { values, about }]) => [
            [option, ...Object.values(presets).map((preset) => preset[option]), `${valuesText(values)}: ${about}`],
          ]),
        )),
  ]);
  const rows = strategies.flatMap(({ name, about = '', params }) => {
    const defaults = Object.entries(params ?? {}).map((pair) => pair.join('='));
    return [[name, about], ...(defaults.length > 0 ? [['', `${name}:${defaults.join()}`]] : [])];
  });
  return blocks(...rules, [
    'Strategies, with the defaults of their parameters',
    ...table(
      ['<strategy', '<what it does'],
      [
        ...rows,
        ['FILE.ts (.js, .mjs, .cjs)', 'your own'],
        ['exec:COMMAND', 'your own, in any language'],
        ['exec2:COMMAND', 'the same, with parameters and results'],
      ],
    ),
  ]);
}
