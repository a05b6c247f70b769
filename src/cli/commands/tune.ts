import type { CliCommand } from '../command.js';

export const tune: CliCommand = {
  name: 'tune',
  usage: 'STRATEGY',
  words: [1, 1],
  about: 'Which of its parameters are best, against some opponents?',
  examples: [
    ['tune weighted --against safe-stack', 'every weight, around its default'],
    ['tune ./mine.ts --against safe-stack weighted --players 4', 'at a full table, against each in turn'],
    ['tune ./mine.ts --against safe-stack --range fear=0..5 --range reach=1..6/1', 'only these; reach in whole steps'],
  ],
  run: async (invocation) => (await import('../start.js')).startTune(invocation),
};
