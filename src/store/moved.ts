// A run that was moved or copied together with its strategies and its game uses those beside it.
import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, parse, relative, resolve } from 'node:path';
import type { Setup } from '../games/game.js';
import type { Plan } from '../plan/plan.js';
import { isOwnCode, type Source } from '../play/matchup.js';
import type { Stored } from '../run/state.js';
import { netOf } from '../strategy/with-net.js';

/** The expert's nets are stored by name, and come with the package. */
const isNetFile = (net: string | undefined): net is string => net !== undefined && isAbsolute(net);

export function hasOwnCode({ variants }: Plan): boolean {
  return variants.some(
    ({ setup, net, entrants }) =>
      setup.file !== undefined ||
      isNetFile(net) ||
      entrants.some(({ source }) => isOwnCode(source) || isNetFile(netOf(source))),
  );
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Any folder has a parent, so a run that travelled alone must not take its new one for its program's. A copy holds
 * at least half of what the command names in the original or, if it names nothing, of all that is there.
 */
function isCopy(copy: string, original: string, command: string, home: string): boolean {
  const words = new Set(command.split(/[\s"'=/\\;&|<>]+/).flatMap((word) => [word, word.split('.')[0]]));
  const [ownFolder] = relative(original, home).split(/[/\\]/);
  const all = namesIn(original).filter((name) => name !== ownFolder && !name.startsWith('.'));
  const named = all.filter((name) => words.has(name) || words.has(parse(name).name));
  const telling = named.length > 0 ? named : all;
  return 2 * telling.filter((name) => existsSync(join(copy, name))).length >= telling.length;
}

/** Code is looked for at the same place relative to the run's folder, and then where it was. */
export function followMove({ plan, home }: Stored, folder: string): Plan {
  if (home === undefined || home === resolve(folder)) return plan;
  const beside = (path: string): string => resolve(folder, relative(home, path));
  const follow = (source: Source): Source => {
    if (source.kind === 'file' && existsSync(beside(source.path))) return { ...source, path: beside(source.path) };
    if (source.kind === 'built-in' && isNetFile(source.net) && existsSync(beside(source.net))) {
      return { ...source, net: beside(source.net) };
    }
    if (source.kind !== 'program') return source;
    const copy = beside(source.folder);
    return existsSync(copy) && isCopy(copy, source.folder, source.command, home) ? { ...source, folder: copy } : source;
  };
  const followGame = (setup: Setup): Setup => {
    const path = setup.file && beside(setup.file.path);
    return setup.file && path && existsSync(path) ? { ...setup, file: { ...setup.file, path } } : setup;
  };
  const found = new Map<string, Source>();
  const variants = plan.variants.map((variant) => ({
    ...variant,
    setup: followGame(variant.setup),
    ...(isNetFile(variant.net) && existsSync(beside(variant.net)) && { net: beside(variant.net) }),
    entrants: variant.entrants.map((entrant) => {
      const id = JSON.stringify(entrant.source);
      const source = found.get(id) ?? follow(entrant.source);
      found.set(id, source);
      return { ...entrant, source };
    }),
  }));
  return { ...plan, variants };
}
