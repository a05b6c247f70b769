import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { thrownCause } from '../play/fault.js';
import type { Entrant, Source } from '../play/matchup.js';
import type { Chooser, Strategy } from '../play/strategy.js';
import { programChooser, programStrategy } from './exec/program.js';
import { withoutExit } from './exit.js';
import { fingerprintOf } from './fingerprint.js';

const loaded = new Map<string, Promise<Strategy>>();

function shapeProblem(value: Partial<Strategy> | undefined): string | undefined {
  if (typeof value !== 'object' || value === null || typeof value.create !== 'function') {
    return 'its default export must be an object with a name and a create function';
  }
  if (typeof value.name !== 'string' || value.name.trim() === '') return 'it needs a name';
  if (
    value.games !== undefined &&
    !(Array.isArray(value.games) && value.games.every((game) => typeof game === 'string'))
  ) {
    return 'its games must be a list of names';
  }
  const simple = (param: unknown): boolean => ['string', 'boolean'].includes(typeof param) || Number.isFinite(param);
  if (!Object.values(value.params ?? {}).every(simple)) return 'each of its params must be a number, text or a boolean';
  return undefined;
}

function checked(value: unknown, where: string): Strategy {
  const problem = shapeProblem(value as Strategy);
  if (problem !== undefined) throw new InputError(`${where} is not a strategy: ${problem}.`);
  return value as Strategy;
}

async function importFile(path: string): Promise<Strategy> {
  const { createJiti } = await import('jiti');
  // Interop wraps every import in a proxy, which makes calls to helpers 60 times slower.
  const jiti = createJiti(path, {
    interopDefault: false,
    moduleCache: false,
    virtualModules: { ludolab: { ...(await import(new URL('../index.js', import.meta.url).href)) } },
  });
  let exported: { default?: unknown } | undefined;
  try {
    const options = { filename: path, async: true, forceTranspile: true };
    exported = (await withoutExit(async () => jiti.evalModule(readFileSync(path, 'utf8'), options))) as typeof exported;
  } catch (error) {
    const message = messageOf(error);
    const unloadable = /^(ParseError|Cannot find)/.test(message);
    const why = unloadable
      ? printable(message.split('\nRequire stack')[0].replace(/\s+/g, ' ').trim())
      : `it ${thrownCause(error)}`;
    throw new InputError(`Cannot load ${quoted(path)}: ${why}`);
  }
  return checked(exported?.default ?? exported, quoted(path));
}

async function importSource(source: Source, fingerprint: string): Promise<Strategy> {
  if (source.kind === 'object') return checked(source.strategy, 'The object given');
  if (source.kind === 'built-in') return (await import(`../strategies/${source.name}.js`)).default;
  // A thread may start long after the run did. A program is not checked, since it may write to a file that it names.
  if (source.kind === 'file' && fingerprintOf(source) !== fingerprint) {
    throw new InputError(`${quoted(source.path)} was changed during the run.`);
  }
  return source.kind === 'file' ? importFile(source.path) : programStrategy(source.command, source.folder);
}

/** Loads a strategy, once a thread. */
export function loadStrategy({ source, fingerprint }: Pick<Entrant, 'source' | 'fingerprint'>): Promise<Strategy> {
  if (source.kind === 'object') return importSource(source, fingerprint);
  const id = JSON.stringify([source, fingerprint]);
  const strategy = loaded.get(id) ?? importSource(source, fingerprint);
  loaded.set(id, strategy);
  strategy.catch(() => loaded.delete(id));
  return strategy;
}

export function createChooser(strategy: Strategy, entrant: Entrant, setup: Setup): Chooser {
  if (entrant.source.kind === 'program') return programChooser(entrant, entrant.source, setup);
  let choose: unknown;
  try {
    choose = withoutExit(() => strategy.create({ ...setup, rules: { ...setup.rules }, params: { ...entrant.params } }));
  } catch (error) {
    const why = error instanceof InputError ? error.message : `Its create ${thrownCause(error)}`;
    throw new InputError(`The strategy ${quoted(entrant.label)} cannot play. ${why}`);
  }
  if (typeof choose === 'function') return choose as Chooser;
  if (choose instanceof Promise) choose.catch(() => undefined);
  throw new InputError(`The strategy ${quoted(entrant.label)} cannot play. Its create must return a function.`);
}
