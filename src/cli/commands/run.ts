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
    Planning: { 'dry-run': { about: 'list code and matchups, then time a short trial' } },
    ...RUN_FLAGS,
    Comparing: compare.flags.Comparing,
    Ranking: tournament.flags.Ranking,
  },
  examples: [
    ['run house-rules.yaml', 'play every combination of its sweep'],
    ['run house-rules.yaml --dry-run', 'what would it play, and for how long?'],
    ['run house-rules.yaml --games 1k --players 2', 'flags override the file'],
  ],
  async run(invocation) {
    const [{ playRun, prepareRun }, { newFolderName, playAndPresent }] = await Promise.all([
      import('../../api/run.js'),
      import('../present.js'),
    ]);
    const { dryRun, ...flags } = invocation.options;
    const prepared = prepareRun(invocation.words[0], flags, newFolderName('run'));
    const printing = { json: invocation.json || prepared.json, quiet: invocation.quiet || prepared.quiet };
    if (dryRun) return (await import('../dry-run.js')).dryRun(prepared, printing.json);
    await playAndPresent({ words: [], options: {}, ...printing }, (listeners) => playRun(prepared, listeners));
  },
};
