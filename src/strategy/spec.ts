// Reads a strategy as users write it: [LABEL=](NAME | FILE)[:key=value,…], or a program.
// That is [LABEL=]exec:COMMAND, or under the second protocol [LABEL=]exec2:COMMAND[:key=value,…].
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { findName, unknownName } from '../base/names.js';
import { quoted } from '../base/text.js';
import type { Source } from '../play/matchup.js';
import type { Strategy } from '../play/strategy.js';
import { BUILT_INS } from './built-ins.js';

export interface Spec {
  readonly label?: string;
  readonly source: Source;
  /** The parameters as typed, in order. */
  readonly params: readonly (readonly [name: string, value: string])[];
}

const FILE = /^(.*?\.[cm]?[jt]s)(?::(.*))?$/is;
const MOST_LABEL = 200;

function parseParams(text: string | undefined): Spec['params'] {
  return (text?.split(',') ?? [])
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined) throw new InputError(`Write a parameter as key=value, not ${quoted(pair)}.`);
      return [name.trim(), value.trim()];
    });
}

/** A command may hold colons, so parameters start only at one that `name=` follows. */
const PROGRAM_WITH_PARAMS = /^(.*?):(\s*[\p{L}_][\p{L}\p{N}_.-]*\s*=.*)$/su;

function parseProgram(text: string, protocol: string, folder: string): Spec {
  const [, command = text, params] = (protocol && PROGRAM_WITH_PARAMS.exec(text)) || [];
  if (command.trim() === '') throw new InputError(`"exec${protocol}:" needs a command after it.`);
  const source = { kind: 'program', command: command.trim(), folder } as const;
  return { source: protocol ? { ...source, protocol: 2 } : source, params: parseParams(params) };
}

function parseUnlabelled(text: string, folder: string): Spec {
  const [, protocol, program] = /^exec(2?):(.*)$/is.exec(text) ?? [];
  if (program !== undefined) return parseProgram(program, protocol, folder);
  const [, given, params] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const name = findName(given, Object.keys(BUILT_INS));
  if (name !== undefined) return { source: { kind: 'built-in', name }, params: parseParams(params) };
  const file = FILE.exec(text);
  if (file) return { source: { kind: 'file', path: resolve(folder, file[1]) }, params: parseParams(file[2]) };
  const choices = [...Object.keys(BUILT_INS), 'a .ts, .js, .mjs or .cjs file', 'exec:COMMAND'];
  throw new InputError(unknownName('strategy', given, choices));
}

/** Files and commands are relative to `folder`. Nothing is loaded or run. */
export function parseSpec(given: string | Strategy, folder: string): Spec {
  if (typeof given === 'object' && given !== null) return { source: { kind: 'object', strategy: given }, params: [] };
  if (typeof given !== 'string')
    throw new InputError(`A strategy is a name, a file or an object, not ${quoted(given)}.`);
  const text = given.trim();
  const equals = text.split(':', 1)[0].lastIndexOf('=');
  const file = FILE.exec(text)?.[1];
  if (equals < 0 || (file !== undefined && existsSync(resolve(folder, file)))) return parseUnlabelled(text, folder);
  const label = text.slice(0, equals).trim();
  if (label === '' || label.length > MOST_LABEL) {
    throw new InputError(`The label in ${quoted(text)} must have 1 to ${MOST_LABEL} characters.`);
  }
  return { label, ...parseUnlabelled(text.slice(equals + 1).trim(), folder) };
}
