import type { CliCommand } from '../command.js';

export const resume: CliCommand = {
  name: 'resume',
  usage: 'DIR',
  words: [1, 1],
  about: 'Finish or extend a run',
  examples: [
    ['resume my-run', 'go on after an interruption'],
    ['resume my-run --games 10M', 'narrow the intervals of a finished run'],
  ],
  async run(invocation) {
    const [{ resumeRun }, { playAndPresent }] = await Promise.all([
      import('../../api/stored.js'),
      import('../present.js'),
    ]);
    await playAndPresent(invocation, (listeners) =>
      resumeRun(invocation.words[0], { ...invocation.options, ...listeners }),
    );
  },
};
