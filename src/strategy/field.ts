// A folder of submissions: which of its files and subfolders are entries, and under what labels.
import { readdirSync } from 'node:fs';
import { basename, join, parse, relative, resolve } from 'node:path';
import { fileProblem, InputError } from '../base/errors.js';
import { isFile, isFolder } from '../base/is-file.js';
import { findName } from '../base/names.js';
import { byCodeUnit, counted, listed, printable, quoted } from '../base/text.js';
import { importsOf } from './imports.js';
import { BUILT_INS } from './revisions.js';
import { fileSource, parseSpec, type Spec } from './spec.js';

export interface Field {
  readonly entries: readonly (Spec & { readonly label: string })[];
  readonly passedOver: readonly { readonly name: string; readonly reason: string }[];
}

interface Entry {
  /** Of its file or its subfolder. */
  readonly name: string;
  readonly stem: string;
  readonly path: string;
}

const isCode = (path: string): boolean => /(?<!\.d)\.([cm]?[jt]s|py)$/i.test(path) && isFile(path);
const isHidden = (name: string): boolean => /^[_.]/.test(name);
const isMain = (path: string): boolean => /^main$/i.test(parse(path).name);

/** A built-in's name means the built-in, so a folder of that name needs its slash. */
export function isField(given: unknown, from: string): given is string {
  if (typeof given !== 'string' || given.trim() === '') return false;
  return (/[\\/]/.test(given) || !findName(given, Object.keys(BUILT_INS))) && isFolder(resolve(from, given));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(byCodeUnit);
  } catch (error) {
    throw new InputError(`Cannot read ${quoted(folder)}: ${fileProblem(error)}.`);
  }
}

/** The files that could be the entry of a name in the folder, or why there are none. */
function candidatesAt(path: string): string[] | string {
  if (isHidden(basename(path))) return `its name starts with ${basename(path)[0]}`;
  if (!isFolder(path)) return isCode(path) ? [path] : 'it is no .ts, .js, .mjs, .cjs or .py file';
  if (basename(path) === 'node_modules') return 'it holds packages';
  try {
    const files = namesIn(path).flatMap((name) => (isHidden(name) ? [] : [join(path, name)].filter(isCode)));
    return files.length > 0 ? files : 'it holds no .ts, .js, .mjs, .cjs or .py file';
  } catch {
    return 'it cannot be read';
  }
}

/** `taken` are the labels of those named beside the folder. */
export function readField(folder: string, taken: readonly string[] = []): Field {
  const candidates = namesIn(folder).map((name) => ({ name, files: candidatesAt(join(folder, name)) }));
  const all = candidates.flatMap(({ files }) => (typeof files === 'string' ? [] : files));
  const importers = new Map(all.flatMap((file) => importsOf(file).map((imported) => [imported, file] as const)));
  const entries: Entry[] = [];
  const passedOver = candidates.flatMap(({ name, files }) => {
    if (typeof files === 'string') return { name, reason: files };
    const isSubfolder = files[0] !== join(folder, name);
    const free = files.filter((file) => !importers.has(file));
    // A student's own test may import their main file.
    const chosen = isSubfolder && files.some(isMain) ? files.filter(isMain) : free;
    if (chosen.length === 0) return { name, reason: `${relative(folder, `${importers.get(files[0])}`)} imports it` };
    if (chosen.length > 1) {
      const names = chosen.slice(0, 4).map((file) => basename(file));
      return { name, reason: `${listed(names)} could be its entry; call just one main` };
    }
    const stem = isSubfolder ? name : parse(name).name;
    entries.push({ name: name.normalize(), stem: stem.normalize(), path: chosen[0] });
    return [];
  });
  const stems = [...taken, ...entries.map(({ stem }) => stem)];
  const labelOf = ({ name, stem }: Entry): string => (stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : name);
  return {
    entries: entries.map((entry) => ({ label: labelOf(entry), source: fileSource(entry.path), params: [] })),
    passedOver,
  };
}

export function passedOverLines({ passedOver }: Pick<Field, 'passedOver'>): string[] {
  return passedOver.map(({ name, reason }) => printable(`Passed over ${name}: ${reason}.`));
}

/** The strategies that one word names: itself, or a folder's entries. `beside` are the command's other strategies. */
export function specsOf(
  given: Parameters<typeof parseSpec>[0],
  from: string,
  notice: (text: string) => void = () => undefined,
  beside: readonly unknown[] = [],
): readonly Spec[] {
  if (!isField(given, from)) return [parseSpec(given, from)];
  const field = readField(resolve(from, given), beside.filter((other) => other !== given).map(String));
  const labels = field.entries.map(({ label }) => label);
  if (labels.length === 0) {
    throw new InputError(
      [`The folder ${quoted(given)} has no entry.`, ...passedOverLines(field).slice(0, 10)].join('\n'),
    );
  }
  const took = `Took ${counted(labels.length, 'entrant')} from ${given}: ${labels.join(', ')}.`;
  notice([printable(took), ...passedOverLines(field)].join('\n'));
  return field.entries;
}
