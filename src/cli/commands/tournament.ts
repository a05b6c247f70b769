import type { CliCommand } from '../command.js';

export const tournament: CliCommand = {
  name: 'tournament',
  usage: '[STRATEGY…]',
  words: [0, Number.POSITIVE_INFINITY],
  about: 'How do they all rank?',
  examples: [
    ['tournament', 'the four built-ins, in pairs'],
    ['tournament ./mine.ts random safe-stack --gauntlet', 'mine against each of the others'],
  ],
  run: async (invocation) =>
    (await import('../start.js')).startCommand('tournament', invocation, { strategies: invocation.words }),
};
