import { type Context, createContext, Script } from 'node:vm';
import { codeOf } from './errors.js';

let context: Context | undefined;
const script = new Script('run()');

/** Runs code that may never return. After so many seconds it is broken off, with no `finally` run, for `late`. */
export function withTimeLimit<Value>(seconds: number, run: () => Value, late: () => Value): Value {
  context ??= createContext({});
  context.run = run;
  try {
    return script.runInContext(context, { timeout: Math.min(2 ** 31 - 1, Math.ceil(1000 * seconds)) });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return late();
  }
}
