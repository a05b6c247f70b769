#!/usr/bin/env node
import { codeOf } from '../base/errors.js';
import { strayError, userCode } from '../base/thrown.js';
import { allowMoreInlining } from '../run/threads/v8-flags.js';
import { describe, runCommandLine } from './command-line.js';
import { notify } from './console.js';

// A reader such as `head` may leave early. The run still finishes its files.
process.stderr.on('error', () => undefined);
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') return;
  notify(`Cannot print the results: ${error.message}`);
  process.exitCode = 1;
});

// With --threads 0, strategies share this thread, and `process.exit` is barred while they load.
const exit = process.exit.bind(process);
process.on('uncaughtException', (error) => {
  notify(strayError(error) ?? describe(error));
  exit(1);
});
process.on('beforeExit', () => {
  notify(userCode.hasRun ? 'A strategy awaits something that never comes.' : describe('The work stopped unfinished.'));
  exit(userCode.hasRun ? 2 : 1);
});

// The Python package gives its process's id, so that nothing outlives it, even if it is killed.
const parent = Number(process.env.LUDOLAB_PARENT);
const firstParent = process.ppid;
delete process.env.LUDOLAB_PARENT;
if (parent > 0) setInterval(endIfOrphaned, 250).unref();

function endIfOrphaned(): void {
  try {
    process.kill(parent, 0);
    if (process.ppid === firstParent) return;
  } catch {
    // It has ended.
  }
  process.kill(process.pid, 'SIGTERM');
}

allowMoreInlining();

const status = await runCommandLine(process.argv.slice(2));
if (status !== 0) process.exitCode = status;

// With --threads 0, a timer that a strategy left behind would keep the process alive.
process.stdout.write('', () => process.stderr.write('', () => setImmediate(() => exit())));
