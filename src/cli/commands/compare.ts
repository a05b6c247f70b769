import type { CliCommand } from '../command.js';

export const compare: CliCommand = {
  name: 'compare',
  usage: 'A B [C [D]]',
  words: [2, Number.POSITIVE_INFINITY],
  about: 'Which of these strategies is stronger at one table?',
  examples: [
    ['compare safe-stack random --games 1M', 'one against one'],
    ['compare expectimax random --players 4', 'one against three'],
    ['compare new=./mine.ts old=./was.ts --sprt "0.5,0.51"', 'is my change a gain?'],
  ],
  run: async (invocation) =>
    (await import('../start.js')).startCommand('compare', invocation, { strategies: invocation.words }),
};
