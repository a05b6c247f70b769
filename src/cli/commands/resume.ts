import type { CliCommand } from '../command.js';
import { interruptible } from '../console.js';

export const resume: CliCommand = {
  name: 'resume',
  usage: 'DIR',
  words: [1, 1],
  about: 'Finish or extend a run',
  examples: [
    ['resume my-run', 'go on after an interruption'],
    ['resume my-run --games 10M', 'narrow the intervals of a finished run'],
    ['resume my-run --precision 0.1%', 'the same, to ±0.1 points'],
    ['resume my-tournament --add ./mine.ts', "play only a new entrant's matchups"],
  ],
  async run(invocation) {
    const { words, options, json } = invocation;
    const { forecastResume, resumeRun } = await import('../../api/stored.js');
    if (options.dryRun) {
      const { printEstimate } = await import('../dry-run.js');
      return printEstimate(await forecastResume(words[0], { ...options, signal: interruptible() }), json);
    }
    const { playAndPresent } = await import('../present.js');
    await playAndPresent(invocation, (listeners) => resumeRun(words[0], { ...options, ...listeners }));
  },
};
