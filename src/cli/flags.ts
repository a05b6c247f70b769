// The table of options, as the command line spells it.
import type { CommandName, Option } from '../plan/option-table.js';
import { optionsOf } from '../plan/read-options.js';
import { flagOf } from '../plan/values.js';

export interface Flag extends Option {
  readonly option: string;
  /** Without its dashes. */
  readonly name: string;
}

export function flagsOf(command: CommandName): Flag[] {
  return optionsOf(command)
    .filter(([, { only }]) => only !== 'library')
    .map(([option, row]) => {
      const { shape } = row.reader;
      const value = typeof shape === 'object' ? shape.join('|') : row.value;
      return { ...row, option, value, name: shape === 'rules' ? 'rule' : flagOf(option).slice(2) };
    });
}

/** A flag's line in the help. A switch that is on by default is shown as the way to turn it off. */
export function helpOf({ name, value, about, default: usual }: Flag): [usage: string, about: string] {
  if (value === undefined) return usual === undefined ? [`--${name}`, about] : [`--no-${name}`, `skip ${about}`];
  return [`--${name} ${value}`, typeof usual === 'string' ? `${about} (${usual})` : about];
}
