import type { CliCommand } from '../command.js';

export const run: CliCommand = {
  name: 'run',
  usage: 'FILE',
  words: [1, 1],
  about: 'A batch of those, from an experiment file',
  examples: [
    ['run house-rules.yaml', 'play every combination of its sweep'],
    ['run house-rules.yaml --dry-run', 'what would it play, and for how long?'],
    ['run house-rules.yaml --games 1k --players 2', 'flags override the file'],
  ],
  run: async (invocation) => (await import('../start.js')).startFile(invocation),
};
