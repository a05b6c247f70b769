import { readFileSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import type { createJiti, Jiti } from 'jiti';

/** The names that transpiled code expects to be given. */
const SCOPE = ['exports', 'require', 'module', '__filename', '__dirname', 'jitiImport', 'jitiESMResolve'];

/** One file as it was when first read, with what its imports resolved to. */
export class SourceFile {
  readonly content: Buffer;
  readonly jiti: Jiti;
  private readonly resolved = new Map<string, string>();
  private readonly transpiled = new Map<boolean, string>();

  constructor(
    readonly path: string,
    private readonly create: typeof createJiti,
  ) {
    this.content = readFileSync(path);
    // Interop wraps every import in a proxy, which makes calls to helpers 60 times slower.
    this.jiti = create(path, { interopDefault: false });
  }

  get text(): string {
    return this.content.toString().replace(/^\ufeff/, '');
  }

  resolve(specifier: string, async: boolean): string {
    const id = `${async} ${specifier}`;
    const by = (jiti: Jiti): string => (async ? fileURLToPath(jiti.esmResolve(specifier)) : jiti.resolve(specifier));
    let path = this.resolved.get(id);
    try {
      path ??= realpathSync(by(this.jiti));
    } catch (error) {
      if (specifier.startsWith('.')) throw error;
      // Only now, so that a tsconfig.json that cannot be read troubles no file that does without it.
      path = realpathSync(by(this.create(this.path, { tsconfigPaths: true })));
    }
    this.resolved.set(id, path);
    return path;
  }

  /** Compiled anew each time, since instances that shared machine code would slow each other. */
  compile(async: boolean): (...scope: unknown[]) => unknown {
    const { path: filename, text: source } = this;
    const compile = (code: string) => compileFunction(code, SCOPE, { filename }) as (...scope: unknown[]) => unknown;
    if (/\.c?js$/i.test(filename) && !/\bimport\s*\(/.test(source) && !this.transpiled.has(async)) {
      try {
        return compile(source);
      } catch {
        // It is not CommonJS.
      }
    }
    const code =
      this.transpiled.get(async) ??
      this.jiti.transform({ filename, source, async, ts: /\.[cm]?tsx?$/i.test(filename) });
    this.transpiled.set(async, code);
    return compile(`return (${async ? 'async ' : ''}() => { ${code}\n})();`);
  }
}
