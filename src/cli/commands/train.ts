import type { CliCommand } from '../command.js';
import { Interrupted, interruptible, print, printJson } from '../console.js';

export const train: CliCommand = {
  name: 'train',
  usage: '--out FILE',
  words: [0, 0],
  about: 'Learn a strong player for a game, by self-play',
  examples: [
    ['train --game ur --rule pieces=3 --out ur.net', 'then play it as expectimax:net=ur.net'],
    ['train --game ur --rule pieces=3 --out ur.net --games 200k', 'go on to more games'],
  ],
  async run({ options, json, quiet }) {
    const [{ forecastTraining, trainNet }, { trainedLines }, { ProgressBar }] = await Promise.all([
      import('../../api/train.js'),
      import('../../report/terminal/trained.js'),
      import('../../report/terminal/progress.js'),
    ]);
    if (options.dryRun) {
      const { printEstimate } = await import('../dry-run.js');
      return printEstimate(await forecastTraining({ ...options, signal: interruptible() }), json);
    }
    const bar = new ProgressBar();
    const listeners = quiet ? {} : { onProgress: bar.show, onNotice: bar.notify };
    try {
      const trained = await trainNet({ ...options, ...listeners, signal: interruptible() }).finally(() => bar.clear());
      if (json) printJson(trained);
      else print(trainedLines(trained));
    } catch (error) {
      if (error instanceof Interrupted) {
        error.message += `\nWhat was learnt is kept. To go on, give the same command${options.force ? ' without --force' : ''}.`;
      }
      throw error;
    }
  },
};
