import type { CommandName } from '../plan/option-table.js';
import type { RawOptions } from '../plan/options.js';

/** What the user typed. */
export interface Invocation {
  readonly words: readonly string[];
  /** The flags in camel case, as the library takes them, without `json` and `quiet`. */
  readonly options: RawOptions;
  readonly json: boolean;
  readonly quiet: boolean;
}

/** Its flags are in the table of options. It imports nothing heavy until it runs, so that `--help` answers at once. */
export interface CliCommand {
  readonly name: CommandName;
  /** Its arguments, as the help shows them, and how few and how many there may be. */
  readonly usage: string;
  readonly words: readonly [least: number, most: number];
  readonly about: string;
  readonly examples: readonly (readonly [command: string, about: string])[];
  run(invocation: Invocation): Promise<void>;
}
