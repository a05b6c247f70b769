// Which net judges, for luck and for choices alike.
import { distinct } from '../base/distinct.js';
import { isExpert, netNotices } from '../games/evaluation.js';
import type { Setup } from '../games/game.js';
import { readNetFile } from '../games/net-file.js';
import { gameOf } from '../games/registry.js';
import type { JudgeOptions } from '../play/judge/judge.js';
import type { Entrant } from '../play/matchup.js';
import { fingerprintOf } from '../strategy/fingerprint.js';
import { netOf } from '../strategy/with-net.js';
import type { Variant } from './plan.js';
import type { Options } from './read-options.js';

/** The fingerprint of a judge's net as this machine has it. */
export function judgeFingerprint(setup: Setup, { net }: Partial<JudgeOptions> = {}): string {
  if (isExpert(net)) return fingerprintOf({ digest: 'expert luck', usesWeights: false, usesExpert: true }, setup);
  if (net !== undefined) return readNetFile(net).fingerprint;
  return fingerprintOf({ digest: 'luck', usesWeights: true }, setup);
}

/** Who rates a variant's luck, if that is taken out. */
export function judgeOf({ luckAdjust, net, luckNet }: Variant): JudgeOptions | undefined {
  return luckAdjust ? { depth: 1, net, fingerprint: luckNet } : undefined;
}

/** A variant or a matchup. */
interface Seated {
  readonly setup: Setup;
  readonly entrants?: readonly Entrant[];
  readonly judge?: JudgeOptions;
}

function netsIn({ judge, entrants = [] }: Seated): string[] {
  return [judge?.net, ...entrants.map(({ source }) => netOf(source))].filter((net) => net !== undefined);
}

/** Says, once each, where a net is used under other rules than it was trained on. */
export function noticeNets(all: readonly Seated[], onNotice: Options['onNotice']): void {
  const uses = distinct(all.flatMap((it) => netsIn(it).map((net) => ({ net, setup: it.setup }))));
  const notices = uses.flatMap(({ net, setup }) => netNotices(net, setup));
  for (const notice of new Set(notices)) onNotice?.(notice);
}

/** The judge that was asked for. A game without an evaluation gets the net that its games used, if they used just one. */
export function chooseJudge({ depth, net, onNotice }: Options, all: readonly Seated[]): JudgeOptions {
  const used = new Set(all.some(({ setup }) => gameOf(setup).createEvaluation) ? [] : all.flatMap(netsIn));
  const judge = { depth, net: net ?? (used.size === 1 ? [...used][0] : undefined) };
  const judged = all.map(({ setup }) => ({ setup, judge }));
  noticeNets(judged, onNotice);
  return judge;
}
