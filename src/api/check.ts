import { readOptions } from '../plan/read-options.js';
import { checkGame } from '../run/checks/game.js';
import { checkStrategy } from '../run/checks/strategy.js';
import type { Outcome } from './outcome.js';

export async function check(given: unknown): Promise<Outcome> {
  const options = readOptions('check', given);
  if (options.strategy === undefined) return { kind: 'gameCheck', results: await checkGame(options) };
  return { kind: 'strategyCheck', results: await checkStrategy(options.strategy[0], options) };
}
