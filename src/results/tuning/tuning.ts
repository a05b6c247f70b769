// What a tuning found. Its only win rates are those of the fresh games, since the search's own flatter the winner.
import { isAbsolute, relative } from 'node:path';
import { withParam } from '../../plan/file/params.js';
import { valueAt } from '../../plan/ranges.js';
import { gamesPlayed, isTuned, paramsAt, tunedEntrant } from '../../plan/tuning.js';
import { gamesPerDeal } from '../../play/matchup.js';
import type { Params } from '../../play/strategy.js';
import type { TuningRun } from '../../run/state.js';
import { settledCentre } from '../../stats/evolution.js';
import { meanOf, winRate } from '../../stats/intervals.js';
import { leadOf } from '../../stats/lead.js';
import { outcomesOf, sampleOf } from '../../stats/sample.js';
import { zFor } from '../../stats/tails.js';
import { type Spec, specText } from '../../strategy/spec.js';
import { netOf } from '../../strategy/with-net.js';
import { boundsOf } from '../played.js';
import type { Confirmation, PathPoint, Tuning } from './rows.js';

function confirmationOf({ plan, tuning }: TuningRun, opponents: readonly number[], confidence: number): Confirmation {
  const z = zFor(confidence);
  const [{ matchups, setup }] = plan.variants;
  const [perDeal, [held]] = [gamesPerDeal(matchups[0]), matchups[0].seats];
  const played = opponents.map((opponent) => outcomesOf(tuning.confirmation[opponent]));
  const [best, defaults] = [0, 1].map((side) =>
    meanOf(
      played.map((outcomes) =>
        winRate(
          sampleOf(outcomes, (wins) => wins[side]),
          perDeal,
          held,
          z,
        ),
      ),
    ),
  );
  const gain = leadOf(
    played.map((outcomes) => ({ outcomes, seats: [held, held], perDeal, a: 0, b: 1 })),
    z,
  );
  return {
    opponent: opponents.length > 1 ? null : plan.variants[opponents[0]].entrants[1].label,
    games: tuning.freshDeals * perDeal * opponents.length,
    win_rate: best.value,
    ...boundsOf(best),
    default_win_rate: defaults.value,
    default_ci_low: defaults.low,
    default_ci_high: defaults.high,
    gain: gain.value,
    gain_low: gain.low,
    gain_high: gain.high,
    p_value: gain.pValue,
    verdict: gain.low > 0 ? 'better' : gain.high < 0 ? 'worse' : 'undecided',
    fair_share: 1 / setup.players,
    confidence,
  };
}

function pathOf({ tuning: { ranges, path } }: TuningRun): PathPoint[] {
  return ranges.flatMap((range, at) =>
    path.map(({ centre, spread }, generation) => {
      const [value, low, high] = [0, -1, 1].map((side) =>
        valueAt({ ...range, step: null }, Math.min(1, Math.max(0, centre[at] + side * spread[at]))),
      );
      return { generation, parameter: range.name, value, low, high };
    }),
  );
}

function endsOf({ tuning: { ranges, limits } }: TuningRun, found: Params): Tuning['atEnds'] {
  return ranges.flatMap((range, at) =>
    (['low', 'high'] as const)
      .filter((end) => Math.abs(Number(found[range.name]) - range[end]) < (range.high - range.low) / 50)
      .map((end) => ({ parameter: range.name, end, limit: limits?.[at][end] ?? null })),
  );
}

export function tuningOf(run: TuningRun, confidence = run.plan.variants[0].confidence): Tuning {
  const { plan, tuning } = run;
  const { label, source, params } = tunedEntrant(plan);
  const opponents = isTuned(run) ? [...plan.variants.keys()] : [];
  const confirmation = isTuned(run) ? confirmationOf(run, opponents, confidence) : null;
  const found = paramsAt(run, settledCentre(tuning.path));
  const best = confirmation !== null && confirmation.gain < 0 ? params : found;
  // The path of a net is in the source, and leads from wherever the tuning began.
  const net = netOf(source);
  const given: Spec = {
    ...tuning.given,
    source: source.kind === 'built-in' ? { kind: 'built-in', name: source.name } : source,
  };
  const start =
    net === undefined ? given : withParam(given, 'net', isAbsolute(net) ? relative(process.cwd(), net) : net);
  const spec = tuning.ranges.reduce((so, { name }) => withParam(so, name, `${best[name]}`), start);
  return {
    seed: plan.seed,
    partial: !isTuned(run),
    strategy: label,
    against: plan.variants.map(({ entrants }) => entrants[1].label),
    games: gamesPlayed(run),
    ranges: [...tuning.ranges],
    defaults: params,
    found,
    best,
    atEnds: endsOf(run, found),
    spec: specText(spec, process.cwd()),
    confirmation,
    opponents: opponents.map((opponent) => confirmationOf(run, [opponent], confidence)),
    unfinished: tuning.unfinished,
    path: pathOf(run),
  };
}
