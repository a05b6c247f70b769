import type { CliCommand } from '../command.js';
import { PAGE_FLAGS, PRINT_FLAGS } from '../flags.js';

export const report: CliCommand = {
  name: 'report',
  usage: 'DIR',
  words: [1, 1],
  about: "Write a run's tables and page again",
  flags: {
    Options: {
      confidence: { value: 'P', about: "another level for the intervals (the run's)" },
      ...PAGE_FLAGS,
      ...PRINT_FLAGS,
    },
  },
  examples: [['report my-run --confidence 99%', 'the same games, with 99% intervals']],
  async run(invocation) {
    const [{ reportRun }, { present }] = await Promise.all([import('../../api/stored.js'), import('../present.js')]);
    present(await reportRun(invocation.words[0], invocation.options), invocation);
  },
};
