import type { CliCommand } from '../command.js';
import { RUN_FLAGS } from '../flags.js';
import { startStudy } from '../start-study.js';

export const advantage: CliCommand = {
  name: 'advantage',
  usage: '[STRATEGY]',
  words: [0, 1],
  about: 'What is moving first worth?',
  flags: RUN_FLAGS,
  examples: [
    ['advantage --players 3 --precision 0.1%', 'three-player Ludo, to ±0.1 points'],
    ['advantage safe-stack --game andarraya', 'with some skill in both seats'],
  ],
  run: (invocation) => startStudy('advantage', invocation, { strategy: invocation.words[0] }),
};
