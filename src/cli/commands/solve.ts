import type { SolveProgress } from '../../results/exact.js';
import type { CliCommand } from '../command.js';
import { interruptible, print, printJson } from '../console.js';

export const solve: CliCommand = {
  name: 'solve',
  usage: '[STRATEGY [STRATEGY]]',
  words: [0, 2],
  about: 'What are the exact chances, in a small game for two?',
  examples: [
    ['solve --game ur --rule pieces=2', "the first mover's chance under perfect play"],
    ['solve greedy-capture random --game ur --rule pieces=2', 'one strategy against another, with no sampling'],
  ],
  async run({ words, options, json, quiet }) {
    const [{ solveGame }, { exactLines, solverStatus }, { ProgressBar }] = await Promise.all([
      import('../../api/solve.js'),
      import('../../report/terminal/exact.js'),
      import('../../report/terminal/progress.js'),
    ]);
    const bar = new ProgressBar();
    const listeners = quiet
      ? {}
      : { onProgress: (at: SolveProgress) => bar.write(solverStatus(at)), onNotice: bar.notify };
    const signal = interruptible();
    const results = await solveGame({ ...options, ...listeners, strategies: words, signal }).finally(() => bar.clear());
    if (json) printJson(results);
    else print(exactLines(results));
  },
};
