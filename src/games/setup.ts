import { about, blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { byCodeUnit, listed, quoted } from '../base/text.js';
import type { Board, Game, Rules, RuleValue, Setup } from './game.js';
import { badPosition } from './notation.js';
import { gameNamed } from './registry.js';

/** Which game to play, and how. */
export interface GameOptions {
  /** `ludo`, the default, or `andarraya`. */
  game?: string;
  /** How many sit at the table. */
  players?: number | string;
  /** A named set of rules, such as `star`. */
  preset?: string;
  /** Rule options, which override the preset. */
  rules?: Rules;
}

export const GAME_KEYS = ['game', 'players', 'preset', 'rules'];

export function defaultRules(game: Game): Rules {
  return Object.values(game.presets)[0];
}

/** One rule option as the game spells it. */
function resolveRule(game: Game, given: string, value: unknown): [name: string, value: RuleValue] {
  const name = chooseName(`${game.title} rule`, given, Object.keys(game.options));
  const { values } = game.options[name];
  const spellings = values.map(String);
  return [name, values[spellings.indexOf(chooseName(`value for the rule ${name}:`, value, spellings))]];
}

function resolveRules(game: Game, { preset, rules }: GameOptions): Rules {
  if (rules != null && (typeof rules !== 'object' || Array.isArray(rules))) {
    throw new InputError(`The rules must be names with values, such as { pawns: 2 }, not ${quoted(rules)}.`);
  }
  const presets = Object.keys(game.presets);
  const base = game.presets[about('preset', () => chooseName(`${game.title} preset`, preset ?? presets[0], presets))];
  const changes = Object.entries(rules ?? {}).filter(([, value]) => value !== undefined);
  return Object.freeze({
    ...base,
    ...Object.fromEntries(changes.map(([name, value]) => about(`rules.${name}`, () => resolveRule(game, name, value)))),
  });
}

/** Checks a user's choice of game. The table is full unless `players` says otherwise. */
export function resolveSetup(options: GameOptions): Setup {
  const game = about('game', () => gameNamed(options.game));
  const players = Number(options.players ?? game.players.at(-1));
  if (!game.players.includes(players)) {
    blame(
      'players',
      new InputError(`${game.title} is for ${listed(game.players)} players, not ${quoted(options.players)}.`),
    );
  }
  return Object.freeze({ game: game.name, players, rules: resolveRules(game, options) });
}

/** The options that differ from the game's default, as sorted `key=value` pairs. */
export function changedRules(setup: Setup): string[] {
  const defaults = defaultRules(gameNamed(setup.game));
  return Object.entries(setup.rules)
    .filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => `${name}=${value}`)
    .sort(byCodeUnit);
}

/** A board with a user's position on it. The position says how many play. */
export function loadPosition(options: GameOptions, position: string): { setup: Setup; board: Board } {
  if (typeof position !== 'string') throw new InputError(`A position is text, not ${quoted(position)}.`);
  const game = gameNamed(options.game);
  const seats = game.playersIn(position);
  if (!game.players.includes(seats)) {
    throw badPosition(position, `${game.title} needs ${listed(game.players)} seats, separated by /`);
  }
  const setup = resolveSetup({ ...options, players: options.players ?? seats });
  const board = game.createBoard(setup);
  board.load(position);
  return { setup, board };
}
