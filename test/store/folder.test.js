import fs, { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { csvBytes, sandbox } from '../support/cli.js';

// Stands in for Windows, where a file that is open elsewhere cannot be replaced, and for a system without /proc.
const system = { holds: () => false, hasProc: true };
const failure = (code) => Object.assign(new Error(code), { code });
const real = { ...fs };
fs.renameSync = (from, to) => {
  if (system.holds(to)) throw failure('EPERM');
  real.renameSync(from, to);
};
fs.readFileSync = (path, options) => {
  if (!system.hasProc && String(path).startsWith('/proc/')) throw failure('ENOENT');
  return real.readFileSync(path, options);
};
syncBuiltinESMExports();
const { compare, report, resume } = await import('ludolab');
const { lockFolder } = await import('#internal/store/lock.js');

afterEach(() => {
  Object.assign(system, { holds: () => false, hasProc: true });
  vi.restoreAllMocks();
});

const duel = { strategies: ['safe-stack', 'random'], games: 40, seed: 's', threads: 0, report: false, record: 'games' };
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

/** Holds a file for good, and has the clock pass quickly so that the retries end. */
function hold(name) {
  let time = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => time);
  system.holds = (path) => {
    time += 500;
    return path.endsWith(name);
  };
}

test.each(['renamed', 'deleted'])('a run whose folder is %s leaves the next one there alone', async (how) => {
  const [out, other] = [join(sandbox(), 'run'), sandbox()];
  await compare({ ...duel, seed: 'other', out: other });
  let swapped = false;
  const onProgress = () => {
    if (swapped) return;
    swapped = true;
    if (how === 'renamed') renameSync(out, `${out} 2`);
    else rmSync(out, { recursive: true });
    cpSync(other, out, { recursive: true });
  };
  await expect(compare({ ...duel, report: true, out, onProgress })).rejects.toThrow('was moved, deleted or taken');
  expect(contents(out)).toEqual(contents(other));
});

test('a copy of a live folder is not locked, and the folder itself is', async () => {
  const [out, copy] = [sandbox(), join(sandbox(), 'copy')];
  const results = await compare({ ...duel, out });
  const lock = await lockFolder(out);
  cpSync(out, copy, { recursive: true });
  expect(await report(copy, { report: false })).toEqual(results);
  await expect(report(out)).rejects.toThrow('is locked');
  lock.release();
});

test('without /proc, a lock whose process id is in use holds only while it is fresh', async () => {
  system.hasProc = false;
  const out = sandbox();
  const first = await lockFolder(out);
  await expect(lockFolder(out)).rejects.toThrow('is locked');
  utimesSync(join(out, readdirSync(out)[0]), 0, Date.now() / 1000 - 31);
  const second = await lockFolder(out);
  expect([first.holds(), second.holds()]).toEqual([false, true]);
  for (const lock of [first, second]) lock.release();
});

test('a file that is held for a moment is replaced', async () => {
  let tries = 0;
  system.holds = () => ++tries % 4 !== 0;
  const out = sandbox();
  await compare({ ...duel, out });
  expect(tries).toBeGreaterThan(20);
  expect(JSON.parse(readFileSync(join(out, 'run.json'))).finished).toBe(true);
});

test('a table that stays held is named, and the others are written', async () => {
  const [out, whole] = [sandbox(), sandbox()];
  await compare({ ...duel, out: whole });
  hold('standings.csv');
  await expect(compare({ ...duel, out })).rejects.toThrow(/standings\.csv.*another program has it open/);
  expect(csvBytes(out)).toEqual({ ...csvBytes(whole), 'standings.csv': undefined });
  system.holds = () => false;
  await resume(out, { threads: 0, report: false });
  expect(csvBytes(out)).toEqual(csvBytes(whole));
});

test('no game is lost while run.json is held', async () => {
  const out = sandbox();
  await expect(compare({ ...duel, out, onProgress: () => hold('run.json') })).rejects.toThrow(/run\.json.*has it open/);
  expect((await report(out, { report: false })).summary[0].games).toBe(40);
  system.holds = () => false;
  expect(await resume(out, { threads: 0, report: false, games: 60 })).toEqual(
    await compare({ ...duel, games: 60, out: sandbox() }),
  );
  expect(existsSync(join(out, 'run.newer.json'))).toBe(false);
});
