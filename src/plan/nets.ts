import { netNotices } from '../games/evaluation.js';
import { gameOf } from '../games/registry.js';
import type { Matchup } from '../play/matchup.js';
import { netOf } from '../strategy/with-net.js';
import type { Plan } from './plan.js';

/** Says, once each, where a plan uses a net under other rules than it was trained on. */
export function noticesOnNets({ variants }: Plan): Set<string> {
  return new Set(
    variants.flatMap(({ setup, net, entrants }) =>
      [net, ...entrants.map(({ source }) => netOf(source))].flatMap((path) => netNotices(path, setup)),
    ),
  );
}

/** For a game without an evaluation of its own: the net that these matchups use, if they use just one. */
export function netOfRun(matchups: readonly Matchup[]): string | undefined {
  if (matchups.some(({ setup }) => gameOf(setup).createEvaluation !== undefined)) return undefined;
  const nets = new Set(matchups.flatMap(({ net, entrants }) => [net, ...entrants.map(({ source }) => netOf(source))]));
  nets.delete(undefined);
  return nets.size === 1 ? [...nets][0] : undefined;
}
