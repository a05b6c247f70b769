// Reads a strategy as users write it: [LABEL=](NAME | FILE)[:key=value,…], or a program.
// That is [LABEL=]exec:COMMAND, or under the second protocol [LABEL=]exec2:COMMAND[:key=value,…].
// What that cannot say, such as a comma in a value, is written as the JSON of its parts.
import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../base/errors.js';
import { isFolder } from '../base/is-file.js';
import { checkKeys, findName, unknownName } from '../base/names.js';
import { quoted } from '../base/text.js';
import type { Source } from '../play/matchup.js';
import type { Params, Strategy } from '../play/strategy.js';
import { BUILT_INS } from './revisions.js';

export interface Spec {
  readonly label?: string;
  readonly source: Source;
  /** The parameters as typed, in order. */
  readonly params: readonly (readonly [name: string, value: string])[];
  /** What the path of a built-in's net is relative to. */
  readonly folder?: string;
}

/** A strategy in parts, so that a program need not piece it together as text. */
export interface StrategyParts {
  /** A built-in's name, a file, or `exec:` or `exec2:` and a command. */
  readonly source: string;
  readonly params?: Params;
  readonly label?: string;
  /** What its paths lead from, and where its command runs; by default the working folder. */
  readonly folder?: string;
}

const FILE = /^(.*?\.(?:[cm]?[jt]s|py))(?::(.*))?$/is;
const POLICY = 'python:';
export const HUMAN = 'human';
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

/** A Python file is a program of protocol 2, which runs in its own folder. */
export function fileSource(path: string): Source {
  if (!/\.py$/i.test(path)) return { kind: 'file', path };
  const script = basename(path);
  return { kind: 'program', command: `python3 ${script}`, folder: dirname(path), protocol: 2, script };
}

/** The file that a source is, if it is one. */
export function fileOf(source: Source): string | undefined {
  if (source.kind === 'program') return source.script && join(source.folder, source.script);
  return source.kind === 'file' ? source.path : undefined;
}

function parseUnlabelled(text: string, folder: string): Spec {
  const [, protocol, program] = /^exec(2?):(.*)$/is.exec(text) ?? [];
  if (program !== undefined) return parseProgram(program, protocol, folder);
  if (text.startsWith(POLICY)) return { source: { kind: 'outside', name: text.slice(POLICY.length) }, params: [] };
  const [, given, params] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const name = findName(given, [...Object.keys(BUILT_INS), HUMAN]);
  if (name === HUMAN) return { source: { kind: 'outside', name, person: true }, params: parseParams(params) };
  if (name !== undefined) return { source: { kind: 'built-in', name }, params: parseParams(params), folder };
  const file = FILE.exec(text);
  if (file) return { source: fileSource(resolve(folder, file[1])), params: parseParams(file[2]) };
  if (given !== '' && isFolder(resolve(folder, given))) {
    throw new InputError(
      `${quoted(given)} is a folder, which only tournament, check and worker take, and with no label.`,
    );
  }
  const choices = [...Object.keys(BUILT_INS), 'a .ts, .js, .mjs, .cjs or .py file', 'exec:COMMAND'];
  throw new InputError(unknownName('strategy', given, choices));
}

function checkLabel(label: unknown, given: unknown): string {
  if (typeof label === 'string' && label !== '' && label.length <= MOST_LABEL) return label;
  throw new InputError(`The label in ${quoted(given)} must have 1 to ${MOST_LABEL} characters.`);
}

const isInParts = (given: StrategyParts | Strategy): given is StrategyParts =>
  'source' in given && !('create' in given);

function parseParts(given: StrategyParts, from: string): Spec {
  const { source, params = {}, label, folder = '' } = checkKeys(given, ['source', 'params', 'label', 'folder']);
  if (typeof source !== 'string') throw new InputError(`A strategy's source is text, not ${quoted(source)}.`);
  const pairs = typeof params === 'object' && !Array.isArray(params) ? Object.entries(params as object) : undefined;
  if (pairs === undefined || pairs.some(([, value]) => !['number', 'string', 'boolean'].includes(typeof value))) {
    throw new InputError(`A strategy's params are names with numbers, text or booleans, not ${quoted(params)}.`);
  }
  const spec = parseUnlabelled(source.trim(), resolve(from, String(folder)));
  return {
    ...(label !== undefined && { label: checkLabel(label, given) }),
    ...spec,
    params: [...spec.params, ...pairs.map(([name, value]) => [name, `${value}`] as const)],
  };
}

function parseJson(text: string): StrategyParts {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`The strategy ${quoted(text)} is not JSON, such as {"source": "weighted", "label": "a:b"}.`);
  }
}

function sourceText(source: Source, folder: string): string {
  if (source.kind === 'built-in') return source.name;
  if (source.kind === 'object') return `${source.strategy?.name}`;
  if (source.kind === 'outside') return source.person ? HUMAN : POLICY + source.name;
  if (source.kind === 'program' && !source.script) return `exec${source.protocol ?? ''}:${source.command}`;
  const file = `${fileOf(source)}`;
  const path = relative(folder, file);
  return isAbsolute(path) || path.startsWith('..') ? file : `./${path}`;
}

function readsAs(text: string, folder: string, spec: Spec): boolean {
  const gist = ({ label, source, params }: Spec): unknown[] => [label, source, params];
  try {
    return isDeepStrictEqual(gist(parseSpec(text, folder)), gist(spec));
  } catch {
    return false;
  }
}

/** A spec as a user would type it in `folder`. */
export function specText(spec: Spec, folder: string): string {
  const { label, source, params } = spec;
  const pairs = params.map((pair) => pair.join('='));
  const name = sourceText(source, folder);
  const plain = `${label === undefined ? '' : `${label}=`}${name}${pairs.length > 0 ? `:${pairs}` : ''}`;
  const namesNet = params.some(([key]) => findName(key, ['net']));
  const own = source.kind === 'program' && !source.script ? source.folder : namesNet ? spec.folder : undefined;
  const away = relative(folder, own ?? folder) || undefined;
  if (source.kind === 'object' || (away === undefined && readsAs(plain, folder, spec))) return plain;
  return JSON.stringify({
    source: name,
    ...(pairs.length > 0 && { params: Object.fromEntries(params) }),
    label,
    folder: away,
  });
}

/** A strategy as a word of the command that repeats a run. */
export function strategyText(given: string | StrategyParts | Strategy): string {
  return typeof given === 'string' ? given : specText(parseSpec(given, process.cwd()), process.cwd());
}

/** Files and commands are relative to `folder`. Nothing is loaded or run. */
export function parseSpec(given: string | StrategyParts | Strategy, folder: string): Spec {
  if (typeof given === 'object' && given !== null) {
    return isInParts(given) ? parseParts(given, folder) : { source: { kind: 'object', strategy: given }, params: [] };
  }
  if (typeof given !== 'string')
    throw new InputError(`A strategy is a name, a file or an object, not ${quoted(given)}.`);
  const text = given.trim();
  if (/^\{\s*"/.test(text)) return parseParts(parseJson(text), folder);
  const equals = text.split(':', 1)[0].lastIndexOf('=');
  const file = FILE.exec(text)?.[1];
  if (equals < 0 || (file !== undefined && existsSync(resolve(folder, file)))) return parseUnlabelled(text, folder);
  const label = checkLabel(text.slice(0, equals).trim(), text);
  return { label, ...parseUnlabelled(text.slice(equals + 1).trim(), folder) };
}
