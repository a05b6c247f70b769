import type { CliCommand } from '../command.js';
import { interruptible, print, printJson } from '../console.js';

async function checkTheGame(options: object, json: boolean): Promise<void> {
  const [{ checkGame }, { gameCheckLines }] = await Promise.all([
    import('../../run/checks/game.js'),
    import('../../report/terminal/game-check.js'),
  ]);
  const found = await checkGame({ ...options, signal: interruptible() });
  if (json) printJson(found);
  else print(gameCheckLines(found));
  if (!found.sound) process.exitCode = 1;
}

export const check: CliCommand = {
  name: 'check',
  usage: '[STRATEGY]',
  words: [0, 1],
  about: 'Is my strategy, or my game, sound?',
  examples: [
    ['check ./mine.ts', 'faults, speed, and whether it repeats itself'],
    ['check "exec:python3 bot.py" --game ludo', 'a program, in one game'],
    ['check --game ./my-game.ts', 'the rules themselves, under each option'],
  ],
  async run({ words: [strategy], options, json }) {
    if (strategy === undefined) return checkTheGame(options, json);
    const [{ checkStrategy }, { checkLines }] = await Promise.all([
      import('../../run/checks/strategy.js'),
      import('../../report/terminal/check.js'),
    ]);
    const { label, checkups } = await checkStrategy(strategy, { ...options, signal: interruptible() });
    const sound = checkups.every(({ repeats }) => repeats === 'yes');
    if (json) printJson({ strategy: label, sound, checkups });
    else print(checkLines(label, checkups));
    if (!sound) process.exitCode = 1;
  },
};
