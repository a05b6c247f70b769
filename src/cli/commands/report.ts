import type { CliCommand } from '../command.js';

export const report: CliCommand = {
  name: 'report',
  usage: 'DIR',
  words: [1, 1],
  about: "Write a run's tables and page again",
  examples: [
    ['report my-run --confidence 99%', 'the same games, with 99% intervals'],
    ['report my-run --format latex', 'its main tables, for a paper'],
  ],
  async run(invocation) {
    const [{ reportRun }, { present }] = await Promise.all([import('../../api/stored.js'), import('../present.js')]);
    await present(await reportRun(invocation.words[0], invocation.options), invocation);
  },
};
