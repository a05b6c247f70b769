import type { CliCommand } from '../command.js';
import { RUN_FLAGS } from '../flags.js';
import { compare } from './compare.js';
import { tournament } from './tournament.js';

export const run: CliCommand = {
  name: 'run',
  usage: 'FILE',
  words: [1, 1],
  about: 'A batch of those, from an experiment file',
  flags: {
    ...RUN_FLAGS,
    Comparing: compare.flags.Comparing,
    Ranking: tournament.flags.Ranking,
  },
  examples: [
    ['run house-rules.yaml', 'play every combination of its sweep'],
    ['run house-rules.yaml --games 1k --players 2', 'flags override the file'],
  ],
  async run(invocation) {
    const [{ playRun, prepareRun }, { newFolderName, playAndPresent }] = await Promise.all([
      import('../../api/run.js'),
      import('../present.js'),
    ]);
    const prepared = prepareRun(invocation.words[0], invocation.options, newFolderName('run'));
    const printing = { json: invocation.json || prepared.json, quiet: invocation.quiet || prepared.quiet };
    await playAndPresent({ words: [], options: {}, ...printing }, (listeners) => playRun(prepared, listeners));
  },
};
