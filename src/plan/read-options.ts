// Reads what a flag, a file or a program gave, by the table of options.
import { blame, InputError } from '../base/errors.js';
import { checkKeys } from '../base/names.js';
import type { Limits } from '../play/matchup.js';
import { type CommandName, OPTIONS, type Option, type Scope } from './option-table.js';
import type { RawOptions } from './values.js';
import { flagOf, type Reader } from './values.js';

type Rows = typeof OPTIONS;
export type OptionName = keyof Rows;

type ValueOf<Row extends Option> =
  Row['reader'] extends Reader<infer Value>
    ? Value | (Row extends { default: unknown } | { reader: Reader<boolean> } ? never : undefined)
    : never;

/** The options of some scopes, checked. */
export type OptionsIn<Of extends Scope> = {
  readonly [Name in OptionName as (Rows[Name] extends { scope: infer Own } ? Own : 'call') extends Of
    ? Name
    : never]: ValueOf<Rows[Name]>;
};

/** Every option, checked, with defaults for those that were not `given`. */
export interface Options extends OptionsIn<Scope> {
  readonly given: RawOptions;
}

/** Where and how games are played. */
export type Machine = OptionsIn<'run'> &
  Pick<Options, 'signal' | 'onProgress' | 'onNotice' | 'pool'> & {
    /** What users' strategies are held to outside a matchup, too. */
    readonly limits?: Limits;
  };

const ROWS = Object.entries(OPTIONS) as [OptionName, Option][];

export function optionsIn(...scopes: Scope[]): [OptionName, Option][] {
  return ROWS.filter(([, { scope = 'call' }]) => scopes.includes(scope));
}

/** The options that a command takes, as it means them. */
export function optionsOf(command: CommandName): [OptionName, Option][] {
  return ROWS.filter(([, row]) => row.commands.includes(command)).map(([name, row]) => [
    name,
    { ...row, ...row.except?.[command] },
  ]);
}

/** The part of some options that is in these scopes. */
export function pickOptions<Of extends Scope>(options: OptionsIn<NoInfer<Of>>, ...scopes: Of[]): OptionsIn<Of> {
  const values = options as RawOptions;
  return Object.fromEntries(optionsIn(...scopes).map(([name]) => [name, values[name]])) as OptionsIn<Of>;
}

function readOption(name: string, row: Option, given: RawOptions): unknown {
  const value = given[name] ?? (typeof row.default === 'function' ? row.default(given) : row.default);
  return value === undefined && row.reader.shape !== 'switch' ? undefined : row.reader.read(name, value);
}

function checkNeeds(rows: readonly [OptionName, Option][], given: RawOptions): void {
  for (const [name, { needs }] of rows) {
    if (needs === undefined || given[name] === undefined || given[needs] !== undefined) continue;
    blame(name, new InputError(`${flagOf(name)} needs ${flagOf(needs)}.`));
  }
}

/** Refuses an option that the command does not take, or a value that it cannot use. */
export function readOptions(command: CommandName, raw: unknown): Options {
  const own = optionsOf(command).filter(([, { only }]) => only !== 'flag');
  const given = checkKeys(
    raw,
    own.map(([name]) => name),
  );
  checkNeeds(own, given);
  if (given.pool !== undefined && (given.threads ?? given.moveTimeout) !== undefined) {
    throw new InputError('Give threads and moveTimeout to createPool: a pool has its own.');
  }
  const values = [...new Map([...ROWS, ...own])].map(([name, row]) => [name, readOption(name, row, given)]);
  return { ...Object.fromEntries(values), given };
}
