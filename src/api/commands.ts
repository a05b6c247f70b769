// A function for each command, which the library and the command line both call. Each loads its work only then,
// because every strategy imports the package, and the help should come at once.
import type { Outcome } from './outcome.js';

function lazily<Args extends unknown[]>(load: () => Promise<(...args: Args) => Promise<Outcome>>) {
  return async (...args: Args): Promise<Outcome> => {
    // What a game's file reads may have changed since the last call.
    (await import('../games/file/load.js')).forgetGames();
    return (await load())(...args);
  };
}

export const start = lazily(async () => (await import('./run.js')).start);
export const runFile = lazily(async () => (await import('./run.js')).runFile);
export const resume = lazily(async () => (await import('./resume.js')).resume);
export const report = lazily(async () => (await import('./resume.js')).report);
export const replay = lazily(async () => (await import('./replay.js')).replay);
export const review = lazily(async () => (await import('./review.js')).review);
export const analyze = lazily(async () => (await import('./analyze.js')).analyze);
export const solve = lazily(async () => (await import('./solve.js')).solve);
export const train = lazily(async () => (await import('./train.js')).train);
export const check = lazily(async () => (await import('./check.js')).check);
export const list = lazily(async () => (await import('./list.js')).list);
export const work = lazily(async () => (await import('../run/queue/worker.js')).work);
