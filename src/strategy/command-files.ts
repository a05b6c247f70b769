// The files of code that an exec: command names.
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { type ParseEntry, parse } from 'shell-quote';
import { fileProblem, InputError } from '../base/errors.js';
import { isFile } from '../base/is-file.js';
import { quoted } from '../base/text.js';
import { importsOf } from './imports.js';

const SCRIPT = /^\S+\.(py|[cm]?[jt]s|rb|pl|sh|lua|jar|php|jl|r)$/i;
const CODE_ENDING =
  /\.(py[czw]?|[cm]?[jt]s|rb|pl|(ba|z)?sh|lua|jar|class|java|kts?|scala|groovy|clj|php|jl|r|go|rs|c|cc|cpp|cs|fsx?|hs|ml|exs?|erl|swift|dart|nim|zig|lisp|scm|rkt|tcl|awk|ps1|bat|cmd|exe|dll|wasm)$/i;
/** How a script with `#!`, an ELF program and a Mach-O program begin. */
const CODE_START = /^(2321|7f454c46|cffaedfe|cafebabe)/;

function startsLikeCode(path: string): boolean {
  const start = Buffer.alloc(4);
  const handle = openSync(path, 'r');
  try {
    readSync(handle, start);
  } finally {
    closeSync(handle);
  }
  return CODE_START.test(start.toString('hex'));
}

function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(resolve(folder, program)));
}

/** A command's words and operators. Refuses a plain command whose program or script is missing. */
export function tokensOf(command: string, folder: string): ParseEntry[] {
  const windows = process.platform === 'win32';
  const tokens = parse(command, process.env, { escape: windows ? '^' : '\\' });
  const words = tokens.filter((token) => typeof token === 'string');
  if (words.length === tokens.length && !/[=$~`]|^(cd|exec|exit|read|command|:)\b/.test(command)) {
    const needed = [...(windows || isOnPath(words[0]) ? [] : [words[0]]), words.find((word) => SCRIPT.test(word))];
    const missing = needed.find((word) => word && !isFile(resolve(folder, word)));
    if (missing !== undefined) throw new InputError(`Cannot run ${quoted(command)}: ${quoted(missing)} was not found.`);
  }
  return tokens;
}

/** The content of the programs and scripts that a command names. Any other file is data, which it may write to. */
export function codeNamed(command: string, folder: string): Buffer[] {
  const tokens = tokensOf(command, folder);
  const written = new Set<string>();
  let here = folder;
  return tokens.flatMap((token, index) => {
    if (typeof token !== 'string') return [];
    const before = tokens[index - 1];
    const operator = (before as { op?: string } | undefined)?.op ?? '';
    const path = resolve(here, token.replace(/^-[^=]*=/, ''));
    if (before === 'cd') here = path;
    if (operator.includes('>') || before === '-o') written.add(path);
    if (written.has(path) || !isFile(path)) return [];
    const isRun = index === 0 || /^[&|;(]/.test(operator);
    return isRun || CODE_ENDING.test(path) || startsLikeCode(path) ? [readFileSync(path)] : [];
  });
}

/** A Python file and its own modules, since many may share one main file. */
export function readScript(path: string): Buffer[] {
  try {
    return [path, ...importsOf(path)].map((file) => readFileSync(file));
  } catch (error) {
    throw new InputError(`Cannot read ${quoted(path)}: ${fileProblem(error)}.`);
  }
}
