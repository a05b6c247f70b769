import type { CliCommand } from '../command.js';
import { MACHINE_FLAGS, PAGE_FLAGS, PRINT_FLAGS } from '../flags.js';

export const resume: CliCommand = {
  name: 'resume',
  usage: 'DIR',
  words: [1, 1],
  about: 'Finish or extend a run',
  flags: {
    Options: {
      games: { value: 'N', about: 'extend each matchup to this many games' },
      ...MACHINE_FLAGS,
      ...PAGE_FLAGS,
      ...PRINT_FLAGS,
    },
  },
  examples: [
    ['resume my-run', 'go on after an interruption'],
    ['resume my-run --games 10M', 'narrow the intervals of a finished run'],
  ],
  async run(invocation) {
    const [{ resumeRun }, { playAndPresent }] = await Promise.all([
      import('../../api/stored.js'),
      import('../present.js'),
    ]);
    await playAndPresent(invocation, (options) => resumeRun(invocation.words[0], options));
  },
};
