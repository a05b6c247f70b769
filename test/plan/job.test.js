import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { END_OF_ROUND, runJob, task } from '#internal/run/job.js';

const jobOf = (tasks) => ({ tasks: tasks(), progress: () => 'some' });

test('results are folded in the order handed out, within the window, and a round waits for all of its own', async () => {
  const log = [];
  const start = (name, wait) => task(setTimeout(wait, name, log.push(`start ${name}`) && {}), (done) => log.push(done));
  const job = jobOf(function* () {
    yield start('a', 30);
    yield start('b', 1);
    yield start('c', 1);
    yield END_OF_ROUND;
    yield start('d', 1);
  });
  await runJob(job, { window: 2 }, {});
  expect(log).toEqual(['start a', 'start b', 'a', 'b', 'start c', 'c', 'start d', 'd']);
});

test('a failure is met in its turn, unless its task is no longer wanted', async () => {
  const folded = [];
  const job = jobOf(function* () {
    yield task(setTimeout(10, 'first'), (result) => folded.push(result));
    yield { ...task(Promise.reject(new Error('dropped')), () => 0), isWanted: () => folded.length === 0 };
    yield task(Promise.reject(new Error('met')), () => 0);
  });
  await expect(runJob(job, { window: 9 }, {})).rejects.toThrow('met');
  expect(folded).toEqual(['first']);
});

test('the signal ends a job whose task never does', async () => {
  const stop = new AbortController();
  const job = jobOf(function* () {
    yield task(new Promise(() => 0), () => 0);
  });
  const onProgress = (shown) => stop.abort(new Error(shown));
  await expect(runJob(job, { window: 1 }, { signal: stop.signal, onProgress })).rejects.toThrow('some');
});
