// The table of options, as the command line spells it.
import type { Options } from 'yargs';
import { type CommandName, OPTIONS, type Option } from '../plan/option-table.js';
import { optionsOf } from '../plan/read-options.js';
import { flagOf } from '../plan/values.js';

export interface Flag extends Option {
  readonly option: string;
  /** Without its dashes. */
  readonly name: string;
}

export function flagsOf(command: CommandName): Flag[] {
  const rows = Object.entries<Option>(OPTIONS);
  const headingOf = (option: string): string | undefined =>
    rows.slice(0, 1 + Object.keys(OPTIONS).indexOf(option)).findLast(([, row]) => row.heading)?.[1].heading;
  return optionsOf(command)
    .filter(([, { only }]) => only !== 'library')
    .map(([option, row]) => {
      const { shape } = row.reader;
      const value = typeof shape === 'object' ? shape.join('|') : row.value;
      return {
        ...row,
        option,
        value,
        heading: headingOf(option),
        name: shape === 'rules' ? 'rule' : flagOf(option).slice(2),
      };
    });
}

/** A flag as yargs takes it. Every value stays text, as typed: the seed `01` is not the seed `1`. */
export function yargsOption({ name, value, about, heading, default: usual }: Flag): Options {
  const group = `${heading}:`;
  if (value !== undefined) {
    const describe = `${value}: ${about}${typeof usual === 'string' ? ` (${usual})` : ''}`;
    return { group, describe, type: 'string', array: value.endsWith('…') };
  }
  return { group, describe: usual === undefined ? about : `--no-${name} skips ${about}`, type: 'boolean' };
}
