import type { CliCommand } from '../command.js';
import { interruptible, print, printJson } from '../console.js';

export const check: CliCommand = {
  name: 'check',
  usage: 'STRATEGY',
  words: [1, 1],
  about: 'Is my strategy sound?',
  examples: [
    ['check ./mine.ts', 'faults, speed, and whether it repeats itself'],
    ['check "exec:python3 bot.py" --game ludo', 'a program, in one game'],
  ],
  async run({ words: [strategy], options, json }) {
    const [{ checkStrategy }, { checkLines }] = await Promise.all([
      import('../../run/check.js'),
      import('../../report/terminal/check.js'),
    ]);
    const { label, checkups } = await checkStrategy(strategy, { ...options, signal: interruptible() });
    const sound = checkups.every(({ repeats }) => repeats === 'yes');
    if (json) printJson({ strategy: label, sound, checkups });
    else print(checkLines(label, checkups));
    if (!sound) process.exitCode = 1;
  },
};
