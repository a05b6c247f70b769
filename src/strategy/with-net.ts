// `expectimax:net=FILE`. A net is part of an entrant's source, like code: it is fingerprinted, and never sent.

import { InputError } from '../base/errors.js';
import { findName } from '../base/names.js';
import { locateNet } from '../games/evaluation.js';
import { checkUnchanged } from '../games/net-file.js';
import type { Source } from '../play/matchup.js';
import type { Strategy } from '../play/strategy.js';
import type { Spec } from './spec.js';

export const takesNet = (source: Source): boolean => source.kind === 'built-in' && source.name === 'expectimax';

/** The path of the net that an entrant plays with, or `expert`, if it is not the game's own. */
export const netOf = (source: Source): string | undefined => (source.kind === 'built-in' ? source.net : undefined);

export function sourceOf({ source, params, folder = '' }: Spec): Source {
  const [, path] = params.find(([name]) => findName(name, ['net']) !== undefined) ?? [];
  if (source.kind !== 'built-in' || !takesNet(source) || path === undefined) return source;
  if (path === '') throw new InputError('The parameter net takes expert, or a file that ludolab train wrote.');
  return { ...source, net: locateNet(path, folder) };
}

export function withNet(strategy: Strategy, net: string, fingerprint?: string): Strategy {
  return {
    ...strategy,
    create(context) {
      if (fingerprint !== undefined) checkUnchanged(net, fingerprint);
      return strategy.create({ ...context, params: { ...context.params, net } });
    },
  };
}
