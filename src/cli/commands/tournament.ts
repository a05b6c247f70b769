import type { CliCommand } from '../command.js';
import { RUN_FLAGS } from '../flags.js';
import { startStudy } from '../start-study.js';

export const tournament: CliCommand = {
  name: 'tournament',
  usage: '[STRATEGY…]',
  words: [0, Number.POSITIVE_INFINITY],
  about: 'How do they all rank?',
  flags: { Ranking: { gauntlet: { about: "keep only the first entrant's matchups" } }, ...RUN_FLAGS },
  examples: [
    ['tournament', 'the four built-ins, in pairs'],
    ['tournament ./mine.ts random safe-stack --gauntlet', 'mine against each of the others'],
  ],
  run: (invocation) => startStudy('tournament', invocation, { strategies: invocation.words }),
};
