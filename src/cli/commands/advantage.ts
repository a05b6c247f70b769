import type { CliCommand } from '../command.js';

export const advantage: CliCommand = {
  name: 'advantage',
  usage: '[STRATEGY]',
  words: [0, 1],
  about: 'What is moving first worth?',
  examples: [
    ['advantage --players 3 --precision 0.1%', 'three-player Ludo, to ±0.1 points'],
    ['advantage safe-stack --game andarraya', 'with some skill in both seats'],
  ],
  run: async (invocation) =>
    (await import('../start.js')).startCommand('advantage', invocation, { strategy: invocation.words[0] }),
};
