import { grouped } from '../base/text.js';
import { readOptions } from '../plan/read-options.js';
import { refuse } from '../plan/values.js';
import { checkField } from '../run/checks/field.js';
import { checkGame } from '../run/checks/game.js';
import { checkStrategy } from '../run/checks/strategy.js';
import { isField } from '../strategy/field.js';
import type { Outcome } from './outcome.js';

const MOST_GAMES = 100_000;

export async function check(given: unknown): Promise<Outcome> {
  const options = readOptions('check', given);
  if (options.strategy === undefined) return { kind: 'gameCheck', results: await checkGame(options) };
  if (options.games > MOST_GAMES) refuse('games', options.given.games, `at most ${grouped(MOST_GAMES)} for a strategy`);
  const [strategy] = options.strategy;
  if (isField(strategy, '.')) return { kind: 'fieldCheck', results: await checkField(strategy, options) };
  return { kind: 'strategyCheck', results: await checkStrategy(strategy, options) };
}
