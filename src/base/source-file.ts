import { readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { createJiti, Jiti } from 'jiti';
import { isFile } from './is-file.js';
import { ADDED_NAMES, moduleSyntax, PLUGIN_MARK } from './module-syntax.js';

/** The names that transpiled code expects to be given. */
const SCOPE = ['exports', 'require', 'module', '__filename', '__dirname', 'jitiImport', ...ADDED_NAMES];

/** As tsc has it, `h`, `h.js` and `h.mjs` stand for their source wherever that is beside them. */
function sourceOf(path: string): string | undefined {
  const source = /\.[cm]?js$/.test(path) ? path.replace(/js$/, 'ts') : `${path}.ts`;
  return [source, `${source}x`].find(isFile);
}

/** One file as it was when first read, with what its imports resolved to. */
export class SourceFile {
  readonly content: Buffer;
  readonly jiti: Jiti;
  private readonly isTypeScript: boolean;
  private readonly resolved = new Map<string, string>();
  private readonly transpiled = new Map<boolean, string>();

  constructor(
    readonly path: string,
    private readonly create: typeof createJiti,
  ) {
    this.content = readFileSync(path);
    this.isTypeScript = /\.[cm]?tsx?$/i.test(path);
    // Interop wraps every import in a proxy, which makes calls to helpers 60 times slower.
    this.jiti = create(path, { interopDefault: false });
  }

  get text(): string {
    return legacyHookDecode(this.content);
  }

  /** `import.meta`, as Node gives it to a module that is imported. */
  meta(): object {
    const { path } = this;
    const url = pathToFileURL(path).href;
    const locate = (specifier: string): string =>
      /^(\.{0,2}\/|\w+:)/.test(specifier) ? new URL(specifier, url).href : this.jiti.esmResolve(specifier);
    return { url, filename: path, dirname: dirname(path), main: false, resolve: locate };
  }

  resolve(specifier: string, async: boolean): string {
    const id = `${async} ${specifier}`;
    const path = this.resolved.get(id) ?? realpathSync(this.find(specifier, async));
    this.resolved.set(id, path);
    return path;
  }

  private find(specifier: string, async: boolean): string {
    const by = (jiti: Jiti): string => (async ? fileURLToPath(jiti.esmResolve(specifier)) : jiti.resolve(specifier));
    const asSource = (path: string): string | undefined => (this.isTypeScript ? sourceOf(path) : undefined);
    const found = (path: string): string => asSource(path) ?? path;
    if (specifier.startsWith('.')) return asSource(resolve(dirname(this.path), specifier)) ?? found(by(this.jiti));
    // tsc puts the `paths` of a tsconfig.json before packages, and Node does not know of them.
    const [first, second] = this.isTypeScript ? [true, false] : [false, true];
    try {
      return found(by(this.create(this.path, { tsconfigPaths: first })));
    } catch {
      // A tsconfig.json that cannot be read should trouble no file that does without it.
      return found(by(this.create(this.path, { tsconfigPaths: second })));
    }
  }

  /** Compiled anew each time, since instances that shared machine code would slow each other. */
  compile(async: boolean): (...scope: unknown[]) => unknown {
    const { path: filename, text, isTypeScript: ts } = this;
    const compile = (code: string) => compileFunction(code, SCOPE, { filename }) as (...scope: unknown[]) => unknown;
    if (/\.c?js$/i.test(filename) && !/\bimport\s*\(/.test(text) && !this.transpiled.has(async)) {
      try {
        return compile(text);
      } catch {
        // It is not CommonJS.
      }
    }
    const babel = { plugins: [moduleSyntax(ts)] };
    const code =
      this.transpiled.get(async) ?? this.jiti.transform({ filename, source: text + PLUGIN_MARK, async, ts, babel });
    this.transpiled.set(async, code);
    return compile(`return (${async ? 'async ' : ''}() => { ${code}\n})();`);
  }
}
