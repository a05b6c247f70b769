// `check --game`: which setups of a game are tried, and how much.
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../base/errors.js';
import { keyOf } from '../../base/key.js';
import { GameError } from '../../games/file/calls.js';
import { Examiner } from '../../games/file/checkup.js';
import { RefusedRules } from '../../games/file/game.js';
import type { Game, Rules, Setup } from '../../games/game.js';
import { gameNamed } from '../../games/registry.js';
import { changedRules, resolveSetup } from '../../games/setup.js';
import type { Options } from '../../plan/read-options.js';
import type { GameCheck } from './findings.js';

/** Under each setup, unless `--games` says otherwise: so many games, and more while they are few casts in all. */
const EFFORT = { games: 100, casts: 50_000, mostGames: 500, mostCasts: 500_000 };
/** One game in so many is examined move by move, which takes far longer than playing it. */
const EXAMINED = { asked: 20, varied: 50 };

function isEnough(games: number, casts: number, { given, games: wanted }: Options): boolean {
  if (given.games !== undefined) return games >= wanted;
  return games >= EFFORT.mostGames || casts >= (games < EFFORT.games ? EFFORT.mostCasts : EFFORT.casts);
}

/** Of an option with more values, its ends are tried. */
const MOST_VALUES = 5;

/** Each preset, and each option's other values, one at a time. */
function variations({ options, presets }: Game): Rules[] {
  const [defaults, ...others] = Object.values(presets);
  const singles = Object.entries(options).flatMap(([name, { values }]) =>
    (values.length > MOST_VALUES ? [values[0], values[values.length - 1]] : values)
      .filter((value) => value !== defaults[name])
      .map((value) => ({ [name]: value })),
  );
  return [...others, ...singles];
}

/** The setups that the game does not refuse, or the first refusal if it refuses all. */
function setupsOf(game: Game, options: Options, rules: Rules | undefined): Setup[] | RefusedRules {
  let refusal: RefusedRules | undefined;
  const setups = (options.players === undefined ? game.players : [options.players]).flatMap((players) => {
    try {
      return [resolveSetup({ game: options.game, preset: options.preset, players, rules })];
    } catch (error) {
      if (!(error instanceof RefusedRules)) throw error;
      refusal ??= error;
      return [];
    }
  });
  return setups.length === 0 && refusal !== undefined ? refusal : setups;
}

export async function checkGame(options: Options): Promise<GameCheck> {
  if (options.game === undefined) throw new InputError('check needs a strategy, or --game with the game to check.');
  const game = gameNamed(options.game);
  const asked = setupsOf(game, options, options.rules);
  if (asked instanceof RefusedRules) throw asked;
  const varied = (options.rules ?? options.preset) === undefined ? variations(game) : [];
  const others = varied.flatMap((rules, index) => {
    const setups = setupsOf(game, options, rules);
    return setups instanceof RefusedRules ? [] : [setups[index % setups.length]];
  });
  const found = { game: game.name, title: game.title, setups: 0, games: 0, lengths: [] as GameCheck['lengths'] };
  let fewest = Number.POSITIVE_INFINITY;
  for (const setup of [...asked, ...others]) {
    const thorough = asked.includes(setup);
    const examiner = new Examiner(game, setup, keyOf(options.seed, `check ${found.setups++}`), options.moveTimeout);
    let [games, casts] = [0, 0];
    try {
      while (!isEnough(games, casts, options)) {
        await setImmediate();
        options.signal?.throwIfAborted();
        found.games++;
        const closely = games % (thorough ? EXAMINED.asked : EXAMINED.varied) === 0;
        casts += closely ? examiner.examine(games++) : examiner.play(games++);
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const fault = { message: error.message, players: setup.players, rules: changedRules(setup) };
      return { ...found, fewest: Math.min(fewest, games), sound: false, fault };
    }
    fewest = Math.min(fewest, games);
    if (thorough) found.lengths.push({ players: setup.players, casts: casts / games });
  }
  return { ...found, fewest, sound: true };
}
