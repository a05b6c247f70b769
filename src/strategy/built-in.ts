// The built-ins for a user's own code. Each imports the package in turn, so none is loaded until it is asked for.
import { createRequire } from 'node:module';
import { chooseName } from '../base/names.js';
import type { Setup } from '../games/game.js';
import type { Chooser, Params, Strategy } from '../play/strategy.js';
import { BUILT_INS } from './revisions.js';

/** A built-in with its parameters settled, so that `create` takes any strategy's context. */
export interface BuiltIn extends Strategy {
  create(setup: Setup): Chooser;
}

/** A built-in strategy, to wrap or to fall back on: `builtIn('expectimax', { depth: 1 }).create(context)`. */
export function builtIn(name: string, given: Params = {}): BuiltIn {
  const file = `../strategies/${chooseName('built-in', name, Object.keys(BUILT_INS))}.js`;
  const { params: defaults = {}, ...strategy }: Strategy = createRequire(import.meta.url)(file).default;
  const params = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    params[chooseName(`parameter of ${strategy.name}:`, key, Object.keys(defaults))] = value;
  }
  return { ...strategy, create: (setup) => strategy.create({ ...setup, params }) };
}
