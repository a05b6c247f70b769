import type { CliCommand } from '../command.js';
import { interruptible, print, printJson } from '../console.js';
import { GAME_FLAGS, MACHINE_FLAGS, PRINT_FLAGS } from '../flags.js';

export const check: CliCommand = {
  name: 'check',
  usage: 'STRATEGY',
  words: [1, 1],
  about: 'Is my strategy sound?',
  flags: {
    Options: {
      ...GAME_FLAGS,
      game: { value: 'NAME', about: 'only this game (all that it claims)' },
      seed: { value: 'TEXT', about: 'try other games' },
      'move-timeout': MACHINE_FLAGS['move-timeout'],
      ...PRINT_FLAGS,
    },
  },
  examples: [
    ['check ./mine.ts', 'faults, speed, and whether it repeats itself'],
    ['check "exec:python3 bot.py" --game ludo', 'a program, in one game'],
  ],
  async run({ words: [strategy], options, json }) {
    const [{ checkStrategy }, { checkLines }] = await Promise.all([
      import('../../api/check.js'),
      import('../check-lines.js'),
    ]);
    const { label, checkups } = await checkStrategy(strategy, { ...options, signal: interruptible() });
    const sound = checkups.every(({ repeats }) => repeats === 'yes');
    if (json) printJson({ strategy: label, sound, checkups });
    else print(checkLines(label, checkups));
    if (!sound) process.exitCode = 1;
  },
};
