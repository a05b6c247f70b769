// The built-ins for a user's own code. Each imports the package in turn, so none is touched until it is asked for.
import expectimax from '#built-ins/expectimax.js';
import greedyCapture from '#built-ins/greedy-capture.js';
import perfect from '#built-ins/perfect.js';
import random from '#built-ins/random.js';
import safeStack from '#built-ins/safe-stack.js';
import weighted from '#built-ins/weighted.js';
import { chooseName } from '../base/names.js';
import type { Setup } from '../games/game.js';
import type { Chooser, Params, Strategy } from '../play/strategy.js';

/** A built-in with its parameters settled, so that `create` takes any strategy's context. */
export interface BuiltIn extends Strategy {
  create(setup: Setup): Chooser;
}

/** A built-in strategy, to wrap or to fall back on: `builtIn('expectimax', { depth: 1 }).create(context)`. */
export function builtIn(name: string, given: Params = {}): BuiltIn {
  const all = [random, greedyCapture, safeStack, expectimax, weighted, perfect];
  const names = all.map((strategy) => strategy.name);
  const { params: defaults = {}, ...strategy } = all[names.indexOf(chooseName('built-in', name, names))];
  const params = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    params[chooseName(`parameter of ${strategy.name}:`, key, Object.keys(defaults))] = value;
  }
  return { ...strategy, create: (setup) => strategy.create({ ...setup, params }) };
}
