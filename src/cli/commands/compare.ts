import type { CliCommand } from '../command.js';
import { RUN_FLAGS } from '../flags.js';
import { startStudy } from '../start-study.js';

export const compare: CliCommand = {
  name: 'compare',
  usage: 'A B [C [D]]',
  words: [2, Number.POSITIVE_INFINITY],
  about: 'Which of these strategies is stronger at one table?',
  flags: {
    Comparing: {
      seats: { value: 'N,N', about: "each entrant's seats (spare ones go to the last)" },
      sprt: { value: 'P0,P1', about: "stop once A's win rate is shown to be P0 or P1" },
      alpha: { value: 'P', about: 'the chance of wrongly accepting P1 (5%)' },
      beta: { value: 'P', about: 'the chance of wrongly accepting P0 (5%)' },
    },
    ...RUN_FLAGS,
  },
  examples: [
    ['compare safe-stack random --games 1M', 'one against one'],
    ['compare expectimax random --players 4', 'one against three'],
    ['compare new=./mine.ts old=./was.ts --sprt 0.5,0.51', 'is my change a gain?'],
  ],
  run: (invocation) => startStudy('compare', invocation, { strategies: invocation.words }),
};
