import { about, blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { byCodeUnit, listed, quoted } from '../base/text.js';
import { RefusedRules } from './file/game.js';
import type { Board, Game, GameFile, Rules, RuleValue, Setup } from './game.js';
import { badPosition } from './notation.js';
import { gameNamed, gameOf } from './registry.js';

/** Which game to play, and how. */
export interface GameOptions {
  /** `ludo`, the default, `andarraya`, a bundled game such as `parchis`, or the path of your own game's file. */
  game?: string;
  /** How many sit at the table. */
  players?: number | string;
  /** A named set of rules, such as `star`. */
  preset?: string;
  /** Rule options, which override the preset. */
  rules?: Rules;
}

export const GAME_KEYS = ['game', 'players', 'preset', 'rules', 'file'];

/** A whole `Setup` may stand for the options, and then its `file` says which game is meant. */
function gameIn(options: GameOptions & { file?: GameFile }): Game {
  return options.file?.facts === undefined ? gameNamed(options.game) : gameOf(options as Setup);
}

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

/** Whether the game has this combination of players and options. */
export function isAllowed(setup: Setup): boolean {
  try {
    gameOf(setup).checkSetup?.(setup);
    return true;
  } catch (error) {
    if (error instanceof RefusedRules) return false;
    throw error;
  }
}

/** Checks a user's choice of game. The table is as full as the rules allow, unless `players` says otherwise. */
export function resolveSetup(options: GameOptions): Setup {
  const game = about('game', () => gameIn(options));
  const counts = options.players == null ? game.players.toReversed() : [Number(options.players)];
  if (!game.players.includes(counts[0])) {
    blame(
      'players',
      new InputError(`${game.title} is for ${listed(game.players)} players, not ${quoted(options.players)}.`),
    );
  }
  const rules = resolveRules(game, options);
  const setups = counts.map((players) => ({ game: game.name, players, rules, ...(game.file && { file: game.file }) }));
  const setup = about('game', () => setups.find(isAllowed)) ?? setups[0];
  about('game', () => game.checkSetup?.(setup));
  return Object.freeze(setup);
}

/** Checks a setup that was stored or sent, without opening any file that it names. */
export function recheckSetup(setup: Setup): Setup {
  return setup.file === undefined ? resolveSetup({ ...setup, game: gameOf(setup).name }) : setup;
}

/** The options of a command that choose this setup again. */
export function optionsFor({ game, players, rules, file }: Setup): { game: string; players: number; rules: Rules } {
  return { game: file?.path ?? game, players, rules };
}

/** The options that differ from the game's default, as sorted `key=value` pairs. */
export function changedRules(setup: Setup): string[] {
  const defaults = defaultRules(gameOf(setup));
  return Object.entries(setup.rules)
    .filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => `${name}=${value}`)
    .sort(byCodeUnit);
}

/** A board with a user's position on it. The position says how many play. */
export function loadPosition(options: GameOptions, position: string): { setup: Setup; board: Board } {
  if (typeof position !== 'string') throw new InputError(`A position is text, not ${quoted(position)}.`);
  const game = gameIn(options);
  const seats = game.playersIn(position);
  if (!game.players.includes(seats)) {
    throw badPosition(position, `${game.title} needs ${listed(game.players)} seats, separated by /`);
  }
  const setup = resolveSetup({ ...options, players: options.players ?? seats });
  const board = game.createBoard(setup);
  board.load(position);
  return { setup, board };
}

/** A position that games can start from: a cast is due, and everyone at the table is still in. */
export function loadStart(options: GameOptions, position: string): { setup: Setup; board: Board } {
  const { setup, board } = loadPosition(options, position);
  if (board.winner >= 0) throw badPosition(position, `the game is over, and seat ${board.winner + 1} has won`);
  if (board.finished) throw badPosition(position, 'a seat has finished, so the game is already won');
  if (/ \d\+/.test(board.position())) throw badPosition(position, 'a + stands only between the dice of one cast');
  return { setup, board };
}
