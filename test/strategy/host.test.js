// What the library leaves alone in the program that calls it, and what it does not blame on a strategy.
import { join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { compare } from 'ludolab';
import { expect, test, vi } from 'vitest';
import { strayError, userCode } from '#internal/base/thrown.js';
import { createBoard } from '#internal/games/registry.js';
import { ludolab, sandbox } from '../support/cli.js';

const small = { strategies: ['random', 'random'], games: 2, report: false };

test('threads set no V8 flag', async () => {
  const before = cachedDataVersionTag();
  await compare({ ...small, threads: 1 });
  expect(cachedDataVersionTag()).toBe(before);
});

test('twelve calls at once, with one signal, raise no warning', async () => {
  const warned = vi.spyOn(process, 'emitWarning');
  const folder = sandbox();
  const { signal } = new AbortController();
  const listeners = process.listenerCount('exit');
  const calls = Array.from({ length: 12 }, (_, call) => ({ out: join(folder, `${call}`), threads: call < 1 ? 1 : 0 }));
  let most = 0;
  const onProgress = () => (most = Math.max(most, process.listenerCount('exit')));
  await Promise.all(calls.map((call) => compare({ ...small, ...call, signal, onProgress })));
  expect(warned).not.toHaveBeenCalled();
  expect([most, process.listenerCount('exit')]).toEqual([listeners + 1, listeners]);
});

test('an error with only our own frames is not called a strategy’s', () => {
  userCode.hasRun = true;
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 1;
  const ours = vi.fn(createBoard);
  expect(() => ours(undefined)).toThrow(TypeError);
  Error.stackTraceLimit = stackTraceLimit;
  expect(strayError(ours.mock.results[0].value)).toBeUndefined();
  expect(strayError(new Error('late'))).toMatch(/left running by a strategy threw Error: late/);
});

test('an error on a thread that runs no user’s code is called our bug', async () => {
  const folder = sandbox({
    'break.cjs':
      "if (!require('worker_threads').isMainThread) setInterval(() => process.listenerCount('uncaughtException') && process.stdout.write.name === 'write' && null.x, 1);",
  });
  const flags = '--games 20000 --threads 1 --no-report';
  const { status, stderr } = await ludolab(folder, `compare random random ${flags}`, {
    NODE_OPTIONS: '-r ./break.cjs',
  });
  expect(stderr).toMatch(/ludolab has a bug.*\nTypeError/);
  expect(status).toBe(1);
});
