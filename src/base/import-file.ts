// Imports a user's file afresh. jiti resolves and transpiles; the modules are run here, because jiti hands
// .js, .mjs, .cjs and .json files to Node, which keeps one instance of each for ever.
import { realpathSync } from 'node:fs';
import nodeModule, { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { createJiti } from 'jiti';
import { codeOf, fileProblem, InputError, messageOf } from './errors.js';
import { withoutExit } from './exit.js';
import type { Wanted } from './module-syntax.js';
import { nearestName } from './names.js';
import { SourceFile } from './source-file.js';
import { printable, quoted } from './text.js';
import { Mistake, OWN_FOLDER, thrownCause, userCode } from './thrown.js';

type Exports = Record<string, unknown>;

export interface Imported {
  /** As `import * as` would give them: a CommonJS file's are also its `default`. */
  readonly exports: Exports;
  /** The content of the file, then of each local file that it loaded, by path. Packages are left out. */
  readonly files: ReadonlyMap<string, Buffer>;
}

/** Files by path. Imports that share one see each file as it was first read, and transpile it once. */
export type FileCache = Map<string, SourceFile>;

interface Module {
  exports: Exports;
  /** Settles when a module that awaits has run. */
  done?: Promise<unknown>;
}

/** What a module wants of the namespaces that it was given, by specifier. */
interface Link {
  readonly path: string;
  readonly module: Module;
  readonly wanted: readonly Wanted[];
  readonly namespaces: ReadonlyMap<string, unknown>;
}

/** The folder of the installed package that a file is in, or nothing. */
function packageOf(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}

/** As in Node, a .cjs file's `default` is all that it exports, unless it is the entry and was compiled from a module. */
function namespaceOf(path: string, exports: Exports, isEntry = false): Exports {
  return exports?.__esModule && !/\.json$/i.test(path) && (isEntry || !/\.cjs$/i.test(path))
    ? exports
    : { ...exports, default: exports };
}

function isModule({ path, text }: SourceFile): boolean {
  return /\.m[jt]s$/i.test(path) || /^\s*(import\s[^=;(]*from\s*['"]|export\s+[^=\s])/m.test(text);
}

/** jiti transpiles a file that does not parse into one that exports the error. */
function checkParsed({ exports }: Module): void {
  const error = exports?.__JITI_ERROR__ as Record<string, string> | undefined;
  if (error) throw new Error(`${error.code}: ${error.message} ${error.filename}:${error.line}:${error.column}`);
}

/** One instance of a file and of the local files that it imports. */
class Instance {
  readonly files = new Map<string, Buffer>();
  private readonly modules = new Map<string, Module>();
  private readonly links: Link[] = [];

  constructor(
    readonly entry: string,
    private readonly cache: FileCache,
    private readonly create: typeof createJiti,
    private readonly ludolab: Exports,
  ) {}

  private read(path: string): SourceFile {
    const file = this.cache.get(path) ?? new SourceFile(path, this.create);
    this.cache.set(path, file);
    this.files.set(path, file.content);
    return file;
  }

  /** The path of what is imported, if it is the user's own and can have an instance. */
  private local(from: SourceFile, specifier: string, async: boolean): string | undefined {
    if (specifier === 'ludolab' || isBuiltin(specifier) || specifier.startsWith('data:')) return undefined;
    const path = from.resolve(specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier, async);
    if (path.startsWith(OWN_FOLDER) || ![undefined, packageOf(this.entry)].includes(packageOf(path))) return undefined;
    this.read(path);
    return /\.(node|wasm)$/i.test(path) ? undefined : path;
  }

  /** An ES module that is required has its imports turned into requires, which then give namespaces. */
  private requireFrom(from: SourceFile, namespaces?: Map<string, unknown>): (specifier: string) => unknown {
    const require = (specifier: string): unknown => {
      const path = this.local(from, specifier, false);
      const foreign = (): Exports => (specifier === 'ludolab' ? this.ludolab : from.jiti(specifier));
      const exports = path ? (this.modules.get(path) ?? this.run(path, false, [])).exports : foreign();
      return namespaces?.set(specifier, namespaceOf(path ?? specifier, exports)).get(specifier) ?? exports;
    };
    return Object.assign(require, { resolve: from.jiti.resolve, cache: {} });
  }

  private async importFrom(from: SourceFile, specifier: string, importers: readonly string[]): Promise<unknown> {
    const path = this.local(from, specifier, true);
    if (path !== undefined) return this.import(path, importers);
    if (specifier === 'ludolab') return this.ludolab;
    if (!/^(node:)?module$/.test(specifier)) return from.jiti.import(specifier);
    const createRequire = (base: string | URL): unknown =>
      [from.path, from.jiti.esmResolve(from.path)].includes(String(base))
        ? this.requireFrom(from)
        : nodeModule.createRequire(base);
    return { ...nodeModule, default: nodeModule, createRequire };
  }

  private run(path: string, async: boolean, importers: readonly string[]): Module {
    const file = this.read(path);
    const module: Module = { exports: {} };
    this.modules.set(path, module);
    try {
      if (/\.json$/i.test(path)) return Object.assign(module, { exports: parseJson(file) });
      const { exports } = module;
      const namespaces = new Map<string, unknown>();
      const require = this.requireFrom(file, !async && isModule(file) ? namespaces : undefined);
      const load = async (specifier: string): Promise<unknown> =>
        namespaces.set(specifier, await this.importFrom(file, String(specifier), [...importers, path])).get(specifier);
      const wants = (json: string): number => this.links.push({ path, module, wanted: JSON.parse(json), namespaces });
      const scope = [exports, require, module, path, dirname(path), load, file.meta(), wants];
      const result = file.compile(async).apply(exports, scope);
      if (async) module.done = Promise.resolve(result);
      checkParsed(module);
      return module;
    } catch (error) {
      this.modules.delete(path);
      throw error;
    }
  }

  /** Refuses a name that is imported and not exported. It waits for the whole load, since modules may be in a cycle. */
  checkLinks(): void {
    const types = new Map<unknown, string[]>();
    for (const { path, module, wanted, namespaces } of this.links) {
      for (const { specifier, name, line, as } of wanted) {
        const namespace = namespaces.get(specifier) as Exports | undefined;
        if (namespace === undefined || (name in namespace && !types.get(namespace)?.includes(name))) continue;
        // A game is given only a part of the package, and may share a file with a strategy.
        if (specifier === 'ludolab' && name in nodeModule.createRequire(import.meta.url)('../index.js')) continue;
        if (as !== undefined) {
          types.set(module.exports, [...(types.get(module.exports) ?? []), as]);
          continue;
        }
        const nearest = nearestName(
          name,
          Object.keys(namespace).filter((other) => other !== name),
        );
        const hint = nearest === undefined ? '' : `. Did you mean ${quoted(nearest)}?`;
        throw new Mistake(
          `imports ${quoted(name)} at ${path}:${line}, which ${quoted(specifier)} does not export${hint}`,
        );
      }
    }
  }

  require(): Exports {
    try {
      return namespaceOf(this.entry, this.run(this.entry, false, []).exports, true);
    } finally {
      this.checkLinks();
    }
  }

  async import(path: string, importers: readonly string[] = []): Promise<Exports> {
    const module = this.modules.get(path) ?? this.run(path, true, importers);
    // In a cycle, a module gets what its importer has exported so far.
    if (!importers.includes(path)) await module.done;
    return namespaceOf(path, module.exports, path === this.entry);
  }
}

function parseJson({ path, text }: SourceFile): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`ParseError: ${messageOf(error)} ${path}`);
  }
}

function instanceOf(path: string, cache: FileCache, create: typeof createJiti, ludolab: Exports): Instance {
  let entry = cache.get(path);
  try {
    entry ??= new SourceFile(realpathSync(path), create);
  } catch (error) {
    throw new InputError(`Cannot read ${quoted(path)}: ${fileProblem(error)}.`);
  }
  cache.set(path, entry).set(entry.path, entry);
  userCode.hasRun = true;
  return new Instance(entry.path, cache, create, ludolab);
}

function cannotLoad(path: string, error: unknown): InputError {
  const message = messageOf(error);
  // jiti gives its parse errors no code.
  const why =
    codeOf(error)?.endsWith('MODULE_NOT_FOUND') || message.startsWith('ParseError')
      ? printable(message.split('\nRequire stack')[0].replace(/\s+/g, ' ').trim())
      : `it ${thrownCause(error)}`;
  return new InputError(`Cannot load ${quoted(path)}: ${why}`);
}

/** Runs a user's file, with instances of its own of the local files that it imports, whatever their ending. */
export async function importFile(path: string, cache: FileCache = new Map()): Promise<Imported> {
  const [{ createJiti }, ludolab] = await Promise.all([
    import('jiti'),
    import(new URL('../index.js', import.meta.url).href),
  ]);
  const instance = instanceOf(path, cache, createJiti, { ...ludolab });
  try {
    const exports = await withoutExit(() => instance.import(instance.entry)).finally(() => instance.checkLinks());
    return { exports, files: new Map(instance.files) };
  } catch (error) {
    throw cannotLoad(path, error);
  }
}

/** The same at once, for a file that does not await. It gets `ludolab` as the package, and runs inside `guard`. */
export function requireFile(path: string, ludolab: Exports, guard: (run: () => Exports) => Exports): Imported {
  const instance = instanceOf(path, new Map(), nodeModule.createRequire(import.meta.url)('jiti').createJiti, ludolab);
  try {
    return { exports: guard(() => instance.require()), files: new Map(instance.files) };
  } catch (error) {
    throw cannotLoad(path, error);
  }
}
