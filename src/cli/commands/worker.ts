import { InputError } from '../../base/errors.js';
import type { CliCommand } from '../command.js';
import { MACHINE_FLAGS } from '../flags.js';

export const worker: CliCommand = {
  name: 'worker',
  usage: '[STRATEGY…]',
  words: [0, Number.POSITIVE_INFINITY],
  about: 'Lend this machine to a run elsewhere',
  flags: { Options: MACHINE_FLAGS },
  examples: [['worker --queue redis://127.0.0.1:6379', 'play the built-ins for any run on that server']],
  run: () => Promise.reject(new InputError('Workers are not built yet.')),
};
