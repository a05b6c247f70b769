import { netNotices } from '../games/evaluation.js';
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
