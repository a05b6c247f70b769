// Each writer leaves a file named for its process, then looks for others. No file is ever shared, so
// there is no race, and one left by a dead process is ignored at once rather than after a timeout.

import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { atExit } from '../base/at-exit.js';
import { codeOf, InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

const HOST = digestOf(hostname());

/** The host, the process, its birth, a random part, and the folder's identity, which version 1.0.0 leaves out. */
const LOCK = /^\.lock-([0-9a-f]+)-(\d+)-(\d+)-[0-9a-f]{8}([0-9a-f]*)$/;

/** Where a process cannot be told from a later one with its id, or is on another machine, its lock must be this fresh. */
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

/** The same after a rename, and another in a copy. */
function identityOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return digestOf(`${dev} ${ino}`);
}

function isAlive(pid: number, birth: string, fresh: boolean): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  const born = birthOf(pid);
  return born !== 'dead' && (born === '0' || birth === '0' ? fresh : born === birth);
}

/** The process that holds the folder besides us, if any. Clears away the locks of dead ones. */
function rivalIn(folder: string, own: string): string | undefined {
  for (const name of readdirSync(folder)) {
    const [, host, pid, birth, identity] = LOCK.exec(name) ?? [];
    if (host === undefined || name === own) continue;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const fresh = Date.now() - touched < FRESH_FOR;
    const copied = identity !== '' && identity !== identityOf(folder);
    if (host === HOST && !copied && isAlive(Number(pid), birth, fresh)) return `process ${pid}`;
    if (host !== HOST && fresh) return 'a process on another machine';
    rmSync(join(folder, name), { force: true });
  }
  return undefined;
}

export interface Lock {
  /** Whether the folder at its path is still the one that was locked, and has not been taken over. */
  holds(): boolean;
  release(): void;
}

/** Takes a folder for writing. */
export async function lockFolder(folder: string): Promise<Lock> {
  const identity = identityOf(folder);
  const name = `.lock-${HOST}-${process.pid}-${birthOf(process.pid)}-${randomBytes(4).toString('hex')}${identity}`;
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
  const holds = (): boolean => existsSync(path) && identityOf(folder) === identity;
  const release = (): void => {
    clearInterval(refresher);
    cancelAtExit();
    if (holds()) rmSync(path, { force: true });
  };
  const cancelAtExit = atExit(release);
  return { holds, release };
}
