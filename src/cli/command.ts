import type { RawOptions } from '../plan/options.js';

export interface Flag {
  /** What stands for its value in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly about: string;
  /** Whether its values are kept as a list. */
  readonly repeats?: boolean;
}

/** Flags by name, under the headings of the help. */
export type FlagGroups = Readonly<Record<string, Readonly<Record<string, Flag>>>>;

/** What the user typed. */
export interface Invocation {
  readonly words: readonly string[];
  /** The flags in camel case, as the library takes them, without `json` and `quiet`. */
  readonly options: RawOptions;
  readonly json: boolean;
  readonly quiet: boolean;
}

/** A command's files import nothing heavy until it runs, so that `--help` answers at once. */
export interface CliCommand {
  readonly name: string;
  /** Its arguments, as the help shows them, and how few and how many there may be. */
  readonly usage: string;
  readonly words: readonly [least: number, most: number];
  readonly about: string;
  readonly flags: FlagGroups;
  readonly examples: readonly (readonly [command: string, about: string])[];
  run(invocation: Invocation): Promise<void>;
}
