// Setting an entrant of a tournament aside, so that the run is one that never had it.
import { basename, dirname, parse, relative, sep } from 'node:path';
import { InputError } from '../base/errors.js';
import { counted, printable, quoted } from '../base/text.js';
import { changedRules, optionsFor } from '../games/setup.js';
import type { Fault } from '../play/fault.js';
import type { Entrant, Limits, Source } from '../play/matchup.js';
import { fileOf, type Spec, specText } from '../strategy/spec.js';
import type { Variant } from './plan.js';
import { flagsFor } from './repeat.js';

/** The stored verdict on an entrant. Its paths lead from the folder in which it was given. */
export interface Disqualified {
  readonly label: string;
  /** What it did, to follow its label. */
  readonly reason: string;
  readonly file: string | null;
  readonly line: number | null;
  /** The words after `ludolab` that show the failure. */
  readonly command: readonly string[];
}

export type Terms = Pick<Variant, 'setup' | 'seed' | 'position' | 'playOn' | 'timeBudget' | 'memoryLimit' | 'games'>;

/** The megabytes that an entry may use, unless it is told otherwise. */
export const USUAL_MEMORY = 1024;

export function contestLimits({ onFault, timeBudget, memoryLimit }: Limits): Limits | undefined {
  return onFault === 'disqualify' ? { onFault, timeBudget, memoryLimit } : undefined;
}

/** The reason goes to the entry's author, so it names no folder above the entry's own. */
export function verdictOn(label: string, source: Source, cause: string, command: readonly string[]): Disqualified {
  const path = fileOf(source);
  if (path === undefined) return { label, reason: cause, file: null, line: null, command };
  const folder = dirname(path) + sep;
  const [, thrownIn = basename(path), line] =
    cause
      .split(printable(folder))
      .slice(1)
      .map((rest) => /^([^:"]+\.\w+):(\d+)/.exec(rest))
      .findLast(Boolean) ?? [];
  const reason = cause.replace(` (${path})`, '').replaceAll(printable(folder), '').replace(/\.$/, '');
  return { label, reason, file: relative('.', folder + thrownIn), line: line ? Number(line) : null, command };
}

/** For one that could not be loaded. */
export function unloaded(spec: Spec, { setup, memoryLimit }: Terms, error: InputError): Disqualified {
  const { label, ...bare } = spec;
  const text = specText(bare, '.');
  const why = error.message.replace(/^(Cannot load )?".*?"[:.]? /, '');
  const command = ['check', text, ...flagsFor({ ...gameFlags(setup), memoryLimit })];
  const stem = parse(fileOf(spec.source) ?? '').name;
  return verdictOn(label ?? (stem || text), spec.source, `does not load: ${why}`, command);
}

function gameFlags(setup: Terms['setup']): object {
  return { ...optionsFor(setup), rules: Object.fromEntries(changedRules(setup).map((rule) => rule.split('='))) };
}

/** An entrant as it would be typed. Its label is part of what its dice are drawn from. */
function entrantText({ label, source, params }: Entrant): string {
  if (source.kind === 'built-in' && label.split(':')[0] === source.name) return label;
  const isEntry = basename(fileOf(source) ?? '').startsWith(label);
  const given = Object.entries({ ...params, ...(source.kind === 'built-in' && source.net && { net: source.net }) });
  return specText({ label, source, params: isEntry ? [] : given.map(([name, value]) => [name, `${value}`]) }, '.');
}

/** For one that faulted in play. Its command plays the same table, with the same dice, as far as that game. */
export function faulted(entrant: Entrant, table: readonly Entrant[], terms: Terms, fault: Fault): Disqualified {
  const { setup, seed, position, playOn, timeBudget, memoryLimit, games } = terms;
  const flags = { ...gameFlags(setup), games: fault.game ?? games, seed, position, playOn, timeBudget, memoryLimit };
  const command = ['compare', ...table.map(entrantText), ...flagsFor(flags)];
  return verdictOn(entrant.label, entrant.source, fault.cause, command);
}

/** The others keep their order and their dice, and the matchups are numbered afresh. */
export function withoutEntrant(variant: Variant, index: number): Variant {
  const matchups = variant.matchups
    .filter(({ entrants }) => !entrants.includes(index))
    .map((matchup, at) => ({
      ...matchup,
      number: at + 1,
      entrants: matchup.entrants.map((entrant) => entrant - Number(entrant > index)),
    }));
  return { ...variant, entrants: variant.entrants.toSpliced(index, 1), matchups };
}

/** Refuses a tournament that has lost too many entrants to go on. */
export function checkPlayable({ matchups, disqualified = [] }: Variant): void {
  if (matchups.length > 0) return;
  const reasons = disqualified.map(({ label, reason }) => `\n  ${quoted(label)} ${printable(reason)}`);
  throw new InputError(
    `With ${counted(reasons.length, 'entrant')} disqualified, no matchup is left.${reasons.join('')}`,
  );
}
