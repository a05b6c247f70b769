import { InputError } from '../../base/errors.js';
import type { CliCommand } from '../command.js';
import { RUN_FLAGS } from '../flags.js';

export const run: CliCommand = {
  name: 'run',
  usage: 'FILE',
  words: [1, 1],
  about: 'A batch of those, from an experiment file',
  flags: RUN_FLAGS,
  examples: [['run house-rules.yaml', 'play every combination of its sweep']],
  run: () => Promise.reject(new InputError('Experiment files are not built yet.')),
};
