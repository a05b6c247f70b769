import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '#internal/base/errors.js';

export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function read<const Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    refuse(messageOf(error));
  }
}

const { values, positionals } = read({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '0.5' },
    rounds: { type: 'string', default: '8' },
    whole: { type: 'string' },
    against: { type: 'string' },
    list: { type: 'boolean', default: false },
  },
});

export const settings = {
  names: positionals,
  /** How long a side plays in one round. */
  seconds: Number(values.seconds),
  rounds: Number(values.rounds),
  /** If given, each round is a whole command that plays for this many seconds. */
  whole: values.whole === undefined ? undefined : Number(values.whole),
  /** The folder of another build of ludolab. */
  against: values.against,
  list: values.list,
};
