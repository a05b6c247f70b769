// Each writer leaves a file named for its process, then looks for others. No lock is ever taken over, so
// there is no race, and one left by a dead process is ignored at once rather than after a timeout.
import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf, InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';

const HOST = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const LOCK = /^\.lock-([0-9a-f]+)-(\d+)-(\d+)-[0-9a-f]+$/;

/** Another machine's process cannot be asked after, so its lock holds while it is kept fresh. */
const FRESH_FOR = 30_000;

/** When a process began, which tells it from a later one with its id; 0 where the system does not say. */
function birthOf(pid: number): string {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return fields[0] === 'Z' ? 'dead' : fields[19];
  } catch {
    return '0';
  }
}

function isAlive(pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  return ['0', birth].includes(birthOf(pid));
}

/** The process that holds the folder besides us, if any. Clears away the locks of dead ones. */
function rivalIn(folder: string, own: string): string | undefined {
  for (const name of readdirSync(folder)) {
    const [, host, pid, birth] = LOCK.exec(name) ?? [];
    if (host === undefined || name === own) continue;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (host === HOST && isAlive(Number(pid), birth)) return `process ${pid}`;
    if (host !== HOST && Date.now() - touched < FRESH_FOR) return 'a process on another machine';
    rmSync(join(folder, name), { force: true });
  }
  return undefined;
}

/** Takes a folder for writing, and returns the function that gives it up. */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = `.lock-${HOST}-${process.pid}-${birthOf(process.pid)}-${randomBytes(4).toString('hex')}`;
  const path = join(folder, name);
  for (let tries = 1; ; tries++) {
    writeFileSync(path, '');
    const rival = rivalIn(folder, name);
    if (rival === undefined) break;
    rmSync(path, { force: true });
    if (tries === 3) throw new InputError(`The folder ${quoted(folder)} is locked: ${rival} is writing a run there.`);
    // Two that arrive together both step back, and one returns first.
    await setTimeout(10 + 60 * Math.random());
  }
  const refresher = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // If the folder has gone, the next save says so.
    }
  }, FRESH_FOR / 6).unref();
  const unlock = (): void => {
    clearInterval(refresher);
    process.off('exit', unlock);
    rmSync(path, { force: true });
  };
  process.on('exit', unlock);
  return unlock;
}
