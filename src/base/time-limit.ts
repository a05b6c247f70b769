import { type Context, createContext, type RunningScriptOptions, Script } from 'node:vm';
import { codeOf } from './errors.js';

let context: Context | undefined;
const script = new Script('run()');

/** Runs code that may never return. At a timeout or Ctrl-C it is broken off, with no `finally` run, for `instead`. */
export function breakable<Value>(
  options: RunningScriptOptions,
  run: () => Value,
  instead: (error: unknown) => Value,
): Value {
  context ??= createContext({});
  context.run = run;
  try {
    return script.runInContext(context, options);
  } catch (error) {
    if (codeOf(error) !== `ERR_SCRIPT_EXECUTION_${options.timeout ? 'TIMEOUT' : 'INTERRUPTED'}`) throw error;
    return instead(error);
  }
}

export function withTimeLimit<Value>(seconds: number, run: () => Value, late: () => Value): Value {
  return breakable({ timeout: Math.min(2 ** 31 - 1, Math.ceil(1000 * seconds)) }, run, late);
}
