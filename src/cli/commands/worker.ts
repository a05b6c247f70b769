import type { CliCommand } from '../command.js';
import { interruptible, notify } from '../console.js';

export const worker: CliCommand = {
  name: 'worker',
  usage: '[STRATEGY…]',
  words: [0, Number.POSITIVE_INFINITY],
  about: 'Lend this machine to a run elsewhere',
  examples: [
    ['worker --queue redis://127.0.0.1:6379', 'play the built-ins for any run on that server'],
    ['worker ./mine.ts --threads 4', 'your own strategy too, on the server in LUDOLAB_QUEUE'],
    ['worker --game ./my-game.ts', 'your own game too'],
  ],
  async run({ words, options: { strategy = [], ...options }, quiet }) {
    const signal = interruptible();
    const { work } = await import('../../run/queue/worker.js');
    await work([...words, ...(strategy as string[])], { ...options, onNotice: quiet ? undefined : notify }, signal);
  },
};
