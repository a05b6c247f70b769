// "Andarraya (Ludii 9)", the Digital Ludeme Project's reconstruction. docs/rules.md says where Ludii differs.
import type { RuleOption, Rules } from '../game.js';

export const enum Track {
  Sites = 24,
  /** The step of a disc that is borne off. */
  Off = Sites,
  Discs = 15,
  /** Steps 6 to 11, a bit each. */
  StartQuadrant = 63 << 6,
}

export const enum Ending {
  BorneOff,
  QuadrantFull,
  Stuck,
}

export const ENDINGS = ['borne-off', 'quadrant-full', 'stuck'];

export const ENDING_MEANINGS = {
  'borne-off': 'all its discs are borne off',
  'quadrant-full': 'a disc that it hit had no site to go back to',
  stuck: 'its opponent could play no die of a fresh roll',
};

export const OPTIONS = {
  stuck: {
    values: ['loses', 'passes'],
    about: 'a player who can play no die of a fresh roll',
    meanings: {
      loses: 'a player who can play no die of a fresh roll loses',
      passes: 'a player who can play no die of a fresh roll passes',
    },
  },
  dice: { values: [2, 3], about: 'dice in a roll' },
} as const satisfies Record<string, RuleOption>;

export type AndarrayaRules = { readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['values'][number] };

export const PRESETS = {
  'ludii-9': { stuck: 'loses', dice: 3 },
} as const satisfies Record<string, AndarrayaRules & Rules>;

/** The site of a step on a player's track. The tracks run against each other. */
export function siteOf(player: number, step: number): number {
  const firstPlayersStep = player === 0 ? step : 23 - step;
  return firstPlayersStep < 12 ? firstPlayersStep : 35 - firstPlayersStep;
}

export function stepOf(player: number, site: number): number {
  const firstPlayersStep = site < 12 ? site : 35 - site;
  return player === 0 ? firstPlayersStep : 23 - firstPlayersStep;
}
