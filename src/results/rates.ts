// Win rates: by entrant, by place and seat, and by both.

import { byCodeUnit } from '../base/text.js';
import { playersOf } from '../play/matchup.js';
import {
  effectiveGames,
  type Interval,
  shareOfGames,
  shifted,
  stratified,
  stratifiedShare,
  wilson,
  winRate,
} from '../stats/intervals.js';
import { type Outcome, type Sample, sampleOf, sumOf } from '../stats/sample.js';
import { boundsOf, type Played } from './played.js';
import type { MatchupResult, Rate, SeatResult, Standing, StrategySeatResult } from './rows.js';

function rateOf(games: number, wins: number, interval: Interval): Rate {
  return { games, wins, win_rate: interval.value, ...boundsOf(interval) };
}

/** A luck-adjusted run says of every rate what it was worth. */
function worthIn({ tally }: Played, games: number): Pick<Rate, 'effective_games'> {
  return tally.luck ? { effective_games: Math.round(games) } : {};
}

/** An entrant's share of something over its matchups. They weigh the same, since they may differ in length. */
export function shareOver(own: readonly Played[], samples: readonly Sample[], seats: number, z: number): Interval {
  const [{ perDeal }] = own;
  // An entrant with several matchups has one seat in each.
  return own.length > 1 ? stratifiedShare(samples, perDeal, z) : winRate(samples[0], perDeal, seats, z);
}

function standingOf(strategy: string, matchups: readonly Played[], z: number): Standing {
  const own = matchups.filter(({ labels }) => labels.includes(strategy));
  const samples = own.map(({ outcomes, labels }) => sampleOf(outcomes, (won) => won[labels.indexOf(strategy)]));
  const [first] = own;
  const seats = first.seats[first.labels.indexOf(strategy)];
  const games = sumOf(own, (played) => played.games);
  const wins = sumOf(samples, ({ sum }) => sum);
  const worth = own.length > 1 ? stratified(samples, first.perDeal).worth : effectiveGames(samples[0], first.perDeal);
  return {
    strategy,
    seats,
    ...rateOf(games, wins, shareOver(own, samples, seats, z)),
    fair_share: 1 / playersOf(first.seats),
    faults: sumOf(own, ({ tally, labels }) => tally.faults[labels.indexOf(strategy)]),
    ...worthIn(first, worth),
  };
}

export function matchupRows(played: Played, z: number): MatchupResult[] {
  return played.labels.map((strategy, entrant) => {
    const wins = sampleOf(played.outcomes, (won) => won[entrant]);
    const worth = wins.spread > 0 ? Math.round(effectiveGames(wins, played.perDeal)) : null;
    return { matchup: played.number, ...standingOf(strategy, [played], z), effective_games: worth };
  });
}

/** Best first. */
export function standingRows(matchups: readonly Played[], z: number): Standing[] {
  return [...new Set(matchups.flatMap(({ labels }) => labels))]
    .map((strategy) => standingOf(strategy, matchups, z))
    .sort((a, b) => b.win_rate - a.win_rate || byCodeUnit(a.strategy, b.strategy));
}

function byPosition<Row>(
  played: Played,
  splits: Record<'order' | 'seat', readonly Outcome[]>,
  row: (wins: Sample, outcomes: readonly Outcome[], index: number) => Row,
): ({ by: 'order' | 'seat'; position: number } & Row)[] {
  return (['order', 'seat'] as const).flatMap((by) => {
    const outcomes = splits[by];
    return Array.from({ length: playersOf(played.seats) }, (_, index) => ({
      by,
      position: index + 1,
      ...row({ ...sampleOf(outcomes, (wins) => wins[index]), prior: played.splits.prior }, outcomes, index),
    }));
  });
}

/** How many independent games a position's share of the finished ones is worth. */
function finishedWorth(played: Played, wins: Sample, outcomes: readonly Outcome[], index: number): number {
  const { splits, games, finished, perDeal } = played;
  if (splits.coefficient === 0) return (effectiveGames(wins, perDeal) * finished) / games;
  // Taking out luck leaves the noise of whether a game finished, which is no noise of this share.
  const { spread } = sampleOf(outcomes, (won) => won[index] - (wins.sum / finished) * sumOf(won, Number));
  return effectiveGames({ ...wins, deals: finished / perDeal, spread }, perDeal);
}

export function seatRows(played: Played, z: number): SeatResult[] {
  const { splits, games, finished, perDeal } = played;
  const fair = 1 / playersOf(played.seats);
  return byPosition(played, { order: splits.byOrder, seat: splits.bySeat }, (wins, outcomes, index) => {
    const worth = finishedWorth(played, wins, outcomes, index);
    const edge = finished > 0 ? shifted(wilson(wins.sum / finished, worth, z), -fair) : undefined;
    return {
      ...rateOf(games, wins.sum, shareOfGames(wins, perDeal, z)),
      fair_share: fair,
      edge: edge?.value ?? null,
      edge_low: edge?.low ?? null,
      edge_high: edge?.high ?? null,
      ...worthIn(played, effectiveGames(wins, perDeal)),
    };
  }).map((row) => ({ matchup: played.number, ...row }));
}

/** An entrant that does not rotate holds only its own seats, and a place in the order when the right seat starts. */
function fixedSeatRows(
  played: Played,
  entrant: number,
  splits: Record<'order' | 'seat', readonly Outcome[]>,
  z: number,
): StrategySeatResult[] {
  const { seats, tally, number, labels } = played;
  const players = playersOf(seats);
  const own = Array.from({ length: seats[entrant] }, (_, at) => playersOf(seats.slice(0, entrant)) + at);
  const gamesIn = (by: 'order' | 'seat', index: number): number =>
    by === 'seat'
      ? tally.deals * Number(own.includes(index))
      : sumOf(own, (seat) => tally.starts?.[(seat - index + players) % players] ?? 0);
  return byPosition(played, splits, (wins) => ({ wins })).flatMap(({ by, position, wins }) => {
    const games = gamesIn(by, position - 1);
    if (games === 0) return [];
    // The games in which it held another place are no part of this rate's noise.
    const spread = Math.max(0, wins.spread + wins.sum ** 2 * (1 / wins.deals - 1 / games));
    const held = { ...wins, deals: games, spread };
    const rate = { ...rateOf(games, wins.sum, shareOfGames(held, 1, z)), ...worthIn(played, effectiveGames(held, 1)) };
    return [{ matchup: number, strategy: labels[entrant], by, position, ...rate }];
  });
}

export function strategySeatRows(played: Played, z: number): StrategySeatResult[] {
  const { tally, splits, number, perDeal } = played;
  return played.labels.flatMap((strategy, entrant) => {
    // Over a deal's rotations an entrant holds each position once for each of its seats.
    const held = Math.min(perDeal, played.seats[entrant]);
    const own = { order: splits.entrantByOrder(entrant), seat: splits.entrantBySeat(entrant) };
    if (played.fixedSeats) return fixedSeatRows(played, entrant, own, z);
    return byPosition(played, own, (wins) => ({
      ...rateOf(tally.deals * held, wins.sum, shareOfGames(wins, held, z)),
      ...worthIn(played, effectiveGames(wins, held)),
    })).map((row) => ({ matchup: number, strategy, ...row }));
  });
}
