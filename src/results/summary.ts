// The measures for designers.
import { gameOf } from '../games/registry.js';
import type { Variant } from '../plan/plan.js';
import { DECISIVE, endingMeasure, FORFEIT, type Moments } from '../play/tally.js';
import { effectiveGames, type Interval, meanPerGame, shareOfGames, wilson } from '../stats/intervals.js';
import { lengthsOf, sampleOfMoments, shareOfCasts, spreadOf } from '../stats/measures.js';
import { type Sample, sumOf } from '../stats/sample.js';
import type { Played } from './played.js';
import type { Cell, Length, Summary } from './rows.js';

const NEVER: Moments = { sum: 0, squares: '0', products: '0' };

export function endingColumn(ending: string): string {
  return `ended_${ending.replaceAll('-', '_')}`;
}

/** The ways that a variant's games can be won. */
export function endingsOf(variant: Variant): string[] {
  return [...gameOf(variant.setup).endings, ...(variant.onFault === 'forfeit' ? [FORFEIT] : [])];
}

function columns(name: string, interval: Interval | null): Record<string, Cell> {
  return {
    [name]: interval?.value ?? null,
    [`${name}_low`]: interval?.low ?? null,
    [`${name}_high`]: interval?.high ?? null,
  };
}

export function summaryRow(variant: Variant, played: Played, z: number): Summary {
  const { tally, games, finished, perDeal } = played;
  const { measures, deals } = tally;
  const sample = (name: string): Sample => sampleOfMoments(measures[name] ?? NEVER, deals);
  const mean = (name: string): Interval => meanPerGame(sample(name), perDeal, z);
  const length = (unit: 'casts' | 'turns'): Record<string, Cell> => {
    const { deviation, median, p5, p95 } = spreadOf(tally[unit]);
    const spread = { [`sd_${unit}`]: deviation, [`median_${unit}`]: median, [`p5_${unit}`]: p5, [`p95_${unit}`]: p95 };
    return { ...columns(`mean_${unit}`, mean(unit)), ...spread };
  };
  const comebacks = sample('comebacks');
  const comebackWorth = (effectiveGames(comebacks, perDeal) * finished) / games;
  return {
    matchup: played.number,
    games,
    deals,
    unfinished: games - finished,
    faults: sumOf(tally.faults, (faults) => faults),
    ...length('casts'),
    ...length('turns'),
    ...columns('mean_captures', mean('captures')),
    ...columns('share_lost', shareOfCasts(measures.lostCasts, measures.casts, deals, z)),
    ...columns('share_forced', shareOfCasts(measures.forcedCasts, measures.casts, deals, z)),
    ...columns('share_choice', shareOfCasts(measures.choiceCasts, measures.casts, deals, z)),
    mean_options: measures.choices.sum > 0 ? measures.options.sum / measures.choices.sum : null,
    ...columns('mean_lead_changes', variant.leads ? mean('leadChanges') : null),
    ...columns(
      'share_comebacks',
      variant.leads && finished > 0 ? wilson(comebacks.sum / finished, comebackWorth, z) : null,
    ),
    ...columns(
      'share_decisive',
      DECISIVE in measures ? shareOfCasts(measures[DECISIVE], measures.casts, deals, z) : null,
    ),
    ...Object.assign(
      {},
      ...endingsOf(variant).map((ending) =>
        columns(endingColumn(ending), shareOfGames(sample(endingMeasure(ending)), perDeal, z)),
      ),
    ),
  };
}

export function lengthRows({ number, tally }: Played): Length[] {
  return (['casts', 'turns'] as const).flatMap((unit) =>
    lengthsOf(tally[unit]).map(([length, games]) => ({ matchup: number, unit, length, games })),
  );
}
