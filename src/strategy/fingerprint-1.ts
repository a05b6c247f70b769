// The fingerprints of format 1, kept only to verify the runs that hold them. Nothing here may change what it computes.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { digestOf } from '../base/digest.js';
import { fileProblem, InputError } from '../base/errors.js';
import { isFile } from '../base/is-file.js';
import { quoted } from '../base/text.js';
import type { Source } from '../play/matchup.js';
import { tokensOf } from './command-files.js';
import { BUILT_INS } from './revisions.js';

/** The weights of version 1.0.0, in its order, whatever nets have been added since. */
const WEIGHTS = ['ludo/pair', 'ludo/duel', 'ludo/crowd', 'andarraya/andarraya'].map(
  (name) => new URL(`../games/${name}.weights`, import.meta.url),
);

/** A relative path in quotes that is imported, or that names code however it is then loaded. */
const RELATIVE_IMPORT =
  /(?<=\b(?:from|import|require|URL)\s*\(?\s*['"`])\.\.?\/[^'"`\n]*|(?<=['"`])\.\.?\/[^'"`\n]*\.[cm]?[jt]s(?=['"`])/g;
const ENDINGS = ['', '.ts', '.js', '.mjs', '.cjs', '.mts', '.cts', '.json', '/index.ts', '/index.js'];

/** The contents of a file and of all that it imports by a relative path. */
function withImports(entry: string): Buffer[] {
  const contents = new Map<string, Buffer>();
  const visit = (path: string): void => {
    if (contents.has(path)) return;
    const content = readFileSync(path);
    contents.set(path, content);
    if (!/\.[cm]?[jt]s$/i.test(path)) return;
    for (const [specifier] of content.toString().matchAll(RELATIVE_IMPORT)) {
      const target = resolve(dirname(path), specifier);
      const found = [...ENDINGS.map((ending) => target + ending), target.replace(/js$/, 'ts')].find(isFile);
      if (found !== undefined) visit(found);
    }
  };
  try {
    visit(entry);
  } catch (error) {
    throw new InputError(`Cannot read the strategy ${quoted(entry)}: ${fileProblem(error)}.`);
  }
  return [...contents.values()];
}

/** The files that a command names. */
function filesNamed(command: string, folder: string): Buffer[] {
  const tokens = tokensOf(command, folder);
  // What a command writes to is not its code.
  const isInput = (index: number): boolean => !/>/.test((tokens[index - 1] as { op?: string } | undefined)?.op ?? '');
  let here = folder;
  return tokens.flatMap((token, index) => {
    if (typeof token !== 'string' || !isInput(index)) return [];
    const path = resolve(here, token.replace(/^-[^=]*=/, ''));
    if (tokens[index - 1] === 'cd') here = path;
    return isFile(path) ? [readFileSync(path)] : [];
  });
}

/** Code that uses the learnt evaluation changes when the weights do. */
function withWeights(code: (Buffer | string)[]): (Buffer | string)[] {
  const usesThem = code.some((part) => part.includes('expectimax') || part.includes('createEvaluation'));
  return usesThem ? [...code, ...WEIGHTS.map((file) => readFileSync(file))] : code;
}

function partsOf(source: Source): (Buffer | string)[] {
  switch (source.kind) {
    case 'built-in':
      return withWeights([`${source.name} ${BUILT_INS[source.name]}`]);
    case 'file':
      return withWeights(withImports(source.path));
    case 'program':
      return [source.command, ...filesNamed(source.command, source.folder)];
    default:
      throw new Error('Format 1 holds no such strategy.');
  }
}

export function format1Fingerprint(source: Source): string {
  return digestOf(partsOf(source));
}
