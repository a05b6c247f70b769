import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { codeOf, fileProblem, InputError } from './errors.js';
import { quoted } from './text.js';

/** Makes a rename last through a power cut. Windows cannot open a folder, and does not need to. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } catch {
    // Some network file systems refuse; the rename is still atomic.
  } finally {
    closeSync(handle);
  }
}

/** On Windows a file cannot be replaced while another program has it open, as a virus scanner does for a moment. */
export function isHeld(error: unknown): boolean {
  return ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '');
}

/** Renames over a file, and tries for two seconds if it is held. */
export function renameOver(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: 2000 })(from, to);
  syncFolder(dirname(to));
}

/** A file's next content, written beside it. The name is fixed, so a crash leaves nothing that piles up. */
export class Draft {
  private readonly path: string;
  private handle: number | undefined;

  constructor(file: string) {
    this.path = `${file}.tmp`;
    this.handle = openSync(this.path, 'w');
  }

  write(content: string | Uint8Array): void {
    writeFileSync(Number(this.handle), content);
  }

  flush(): void {
    if (this.handle !== undefined) fsyncSync(this.handle);
    this.close();
  }

  moveTo(file: string): void {
    this.flush();
    renameOver(this.path, file);
  }

  close(): void {
    if (this.handle !== undefined) closeSync(this.handle);
    this.handle = undefined;
  }

  remove(): void {
    this.close();
    rmSync(this.path, { force: true });
  }
}

/** Replaces a file whole or not at all. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = new Draft(path);
  try {
    draft.write(content);
    draft.moveTo(path);
  } finally {
    draft.remove();
  }
}

/** Changes a file or a folder that `--out` can name, and refuses one that cannot be written. */
export function writeOut(path: string, write: (path: string) => void): void {
  try {
    write(path);
  } catch (error) {
    throw new InputError(`Cannot write ${quoted(path)}: ${fileProblem(error)}.\nChoose another place with --out.`);
  }
}

/** Node's own recursive mkdir never returns under some special file systems. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
