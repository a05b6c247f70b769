// A run that was moved together with its strategies finds them again.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Plan } from '../plan/plan.js';
import type { Source } from '../play/matchup.js';
import type { RunState } from '../run/state.js';

export function hasOwnCode({ variants }: Plan): boolean {
  return variants.some(({ entrants }) => entrants.some(({ source }) => ['file', 'program'].includes(source.kind)));
}

/** Code that is no longer where it was is looked for at the same place relative to the run's folder. */
export function followMove({ plan, home }: RunState, folder: string): Plan {
  if (home === undefined) return plan;
  const follow = (path: string): string => {
    const moved = resolve(folder, relative(home, path));
    return existsSync(path) || !existsSync(moved) ? path : moved;
  };
  const found = (source: Source): Source => {
    if (source.kind === 'file') return { ...source, path: follow(source.path) };
    return source.kind === 'program' ? { ...source, folder: follow(source.folder) } : source;
  };
  const variants = plan.variants.map((variant) => ({
    ...variant,
    entrants: variant.entrants.map((entrant) => ({ ...entrant, source: found(entrant.source) })),
  }));
  return { ...plan, variants };
}
