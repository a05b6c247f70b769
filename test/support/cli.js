import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { vi } from 'vitest';
import { runCommandLine } from '#internal/cli/command-line.js';
import { leftovers } from './leftovers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist', 'cli', 'main.js');

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'];
const wordsOf = (args) => (typeof args === 'string' ? args.split(' ') : args);

/** A fresh folder outside the project, with these files in it. */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ludolab test '));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts the command. `args` is a list, or text split at spaces. `seen` grows as it prints. */
export function start(cwd, args, env = {}) {
  const child = spawn(process.execPath, [MAIN, ...wordsOf(args)], { cwd, env: { ...process.env, ...env } });
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  leftovers.push(() => child.kill('SIGKILL'));
  const done = new Promise((resolve) => {
    child.on('close', (status, signal) => resolve({ status, signal, ...seen }));
  });
  return { child, seen, done };
}

/** Runs the command to its end: `{ status, stdout, stderr }`. */
export function ludolab(cwd, args, env) {
  return start(cwd, args, env).done;
}

/**
 * The same in this process, which spares its start. Calls take turns, since each changes the working folder, and so
 * a test that runs beside one must use absolute paths. It sees nothing that threads or programs print.
 */
export function inProcess(cwd, args) {
  latest = latest.then(() => runHere(cwd, args));
  return latest;
}

let latest = Promise.resolve();

async function runHere(cwd, args) {
  const seen = { stdout: '', stderr: '' };
  const spies = Object.keys(seen).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text, written) => {
      seen[stream] += text;
      if (typeof written === 'function') written();
      return true;
    }),
  );
  const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const status = await runCommandLine(wordsOf(args));
    return { status: status || (process.exitCode ?? 0), ...seen };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS) {
      for (const added of process.listeners(signal)) if (!listeners.includes(added)) process.off(signal, added);
    }
  }
}

export function readCsv(...path) {
  return parse(readFileSync(join(...path)), { columns: true });
}

/** The text of every CSV file in a run's folder, by name. */
export function csvBytes(...path) {
  const folder = join(...path);
  const names = readdirSync(folder).filter((name) => name.endsWith('.csv'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** Waits for a condition; one that throws is not yet true. The test's own timeout ends the wait. */
export async function until(condition) {
  for (;;) {
    try {
      if (await condition()) return;
    } catch {
      // Such as a file that is not there yet.
    }
    await setTimeout(25);
  }
}
