import { join } from 'node:path';
import { digestOf } from '../base/digest.js';
import { InputError } from '../base/errors.js';
import { withoutExit } from '../base/exit.js';
import { type FileCache, importFile } from '../base/import-file.js';
import { quoted } from '../base/text.js';
import { thrownCause } from '../base/thrown.js';
import { isExpert } from '../games/evaluation.js';
import { GameError } from '../games/file/calls.js';
import { defined } from '../games/file/define.js';
import type { Setup } from '../games/game.js';
import { readNetFile } from '../games/net-file.js';
import type { Entrant, ProgramSource, Source } from '../play/matchup.js';
import type { Chooser, Strategy } from '../play/strategy.js';
import { codeNamed, readScript } from './command-files.js';
import { declarationOf, programChooser } from './exec/program.js';
import { type Code, codeFrom } from './fingerprint.js';
import { BUILT_INS } from './revisions.js';
import { withNet } from './with-net.js';

function shapeProblem(value: Partial<Strategy> | undefined): string | undefined {
  if (typeof value !== 'object' || value === null || typeof value.create !== 'function') {
    return 'its default export must be an object with a name and a create function';
  }
  if (defined.has(value)) return 'it is a game, so name it with --game';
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

/** One instance of a strategy. */
export interface Loaded {
  readonly strategy: Strategy;
  /** The local files that it imported, its own first. */
  readonly files: readonly string[];
  /** A program's parameter that turns its learning on. */
  readonly learning?: string;
  /** Worked out when first asked for, since a program may be large. */
  code(): Code;
}

export function programCode({ command, folder, protocol, script }: ProgramSource): Code {
  const parts = script === undefined ? [command, ...codeNamed(command, folder)] : readScript(join(folder, script));
  return { digest: digestOf(protocol === undefined ? parts : [`protocol ${protocol}`, ...parts]), usesWeights: false };
}

function loaded(strategy: Strategy, read: () => Code, files: readonly string[] = []): Loaded {
  let code: Code | undefined;
  return { strategy, files, code: () => (code ??= read()) };
}

/** A file is run anew at each call. The built-ins keep nothing between their players, so they are not. */
export async function loadStrategy(source: Source, cache?: FileCache): Promise<Loaded> {
  switch (source.kind) {
    case 'object':
      return loaded(checked(source.strategy, 'The object given'), () => codeFrom([String(source.strategy?.create)]));
    case 'outside':
      // Its games wait for it, so it has no player.
      return loaded({ name: source.name, create: () => () => -1 }, () => codeFrom([source.name]));
    case 'built-in': {
      const { name, net } = source;
      if (!Object.hasOwn(BUILT_INS, name)) throw new InputError(`There is no built-in strategy ${quoted(name)}.`);
      const strategy: Strategy = (await import(`../strategies/${name}.js`)).default;
      const revision = `${name} ${BUILT_INS[name]}`;
      if (net === undefined) return loaded(strategy, () => codeFrom([revision]));
      if (isExpert(net)) {
        return loaded(withNet(strategy, net), () => ({
          digest: digestOf([revision, net]),
          usesWeights: false,
          usesExpert: true,
        }));
      }
      const { fingerprint } = readNetFile(net);
      const code = { digest: digestOf([revision, fingerprint]), usesWeights: false };
      return loaded(withNet(strategy, net, fingerprint), () => code);
    }
    case 'program': {
      const declared = declarationOf(source, () => programCode(source).digest);
      // Its players depend on the entrant, so `createChooser` makes them.
      const strategy = checked({ ...declared, create: () => undefined }, quoted(source.command));
      return { ...loaded(strategy, () => programCode(source)), learning: declared.learning };
    }
    case 'file': {
      const { exports, files } = await importFile(source.path, cache);
      const strategy = checked(exports.default ?? exports, quoted(source.path));
      return loaded(strategy, () => codeFrom([...files.values()]), [...files.keys()]);
    }
  }
}

export function createChooser(strategy: Strategy, entrant: Entrant, setup: Setup): Chooser {
  if (entrant.source.kind === 'program') return programChooser(entrant, entrant.source, setup);
  let choose: unknown;
  try {
    choose = withoutExit(() => strategy.create({ ...setup, rules: { ...setup.rules }, params: { ...entrant.params } }));
  } catch (error) {
    if (error instanceof GameError) throw error;
    const why = error instanceof InputError ? error.message : `Its create ${thrownCause(error)}`;
    throw new InputError(`The strategy ${quoted(entrant.label)} cannot play. ${why}`);
  }
  if (typeof choose === 'function') return choose as Chooser;
  if (choose instanceof Promise) choose.catch(() => undefined);
  throw new InputError(`The strategy ${quoted(entrant.label)} cannot play. Its create must return a function.`);
}
