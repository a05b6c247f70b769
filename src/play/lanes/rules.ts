// The games that have kernels, and how their rules are handed over.
import { andarraya } from '../../games/andarraya/index.js';
import type { Game, Setup } from '../../games/game.js';
import { ludo } from '../../games/ludo/index.js';

export interface LaneGame {
  readonly setRules: 'setLudoRules' | 'setAndarrayaRules';
  readonly play: 'playLudo' | 'playAndarraya';
}

export const LANE_GAMES = new Map<Game, LaneGame>([
  [ludo, { setRules: 'setLudoRules', play: 'playLudo' }],
  [andarraya, { setRules: 'setAndarrayaRules', play: 'playAndarraya' }],
]);

/** The rule options in the game's order: a number as it is, and a word as its place among the option's values. */
export function rulesAsNumbers(game: Game, { rules }: Setup): number[] {
  return Object.entries(game.options).map(([name, { values }]) => {
    const value = rules[name];
    return typeof value === 'number' ? value : values.indexOf(value);
  });
}
