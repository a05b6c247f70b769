// Plays out a position, or the plays of its dice, and says how they came out.
import { RunError } from '../../base/errors.js';
import { faultSentence } from '../../play/fault.js';
import { LuckSplit } from '../../play/judge/luck-tally.js';
import type { RolledGame, Rollouts } from '../../play/judge/rollouts.js';
import type { Patterns } from '../../play/tally.js';
import type { Local } from '../../run/local.js';
import { effectiveGames, type Interval, shareOfGames, wilson } from '../../stats/intervals.js';
import { leadOf } from '../../stats/lead.js';
import { outcomesLessLuck } from '../../stats/luck.js';
import { type Outcome, outcomesOf, sampleOf } from '../../stats/sample.js';
import { boundsOf } from '../played.js';
import type { AnalyzedPlay, RolloutResult } from './rows.js';

type Work = Omit<Rollouts, 'firstDeal'>;

/** A seat in the games from one of the positions. */
type Side = readonly [position: number, seat: number];

/** The wins of some sides, deal by deal: as they fell, and with their luck taken out if that was asked and done. */
interface Compared {
  readonly raw: readonly Outcome[];
  readonly adjusted?: readonly Outcome[];
}

export const DEALS_A_TASK = 25;

async function eachDeal(local: Local, work: Work, count: (games: readonly RolledGame[]) => void): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < work.deals) {
      const firstDeal = next;
      next = Math.min(work.deals, next + DEALS_A_TASK);
      const rolled = await local.rollOut({ ...work, firstDeal, deals: next - firstDeal });
      if ('fault' in rolled) {
        next = work.deals;
        throw new RunError(faultSentence(rolled.fault));
      }
      for (const games of rolled.deals) count(games);
    }
  };
  await Promise.all(Array.from({ length: local.window }, lane));
}

async function compare(local: Local, work: Work, groups: readonly (readonly Side[])[]): Promise<Compared[]> {
  const tallies = groups.map((sides) => ({ patterns: {} as Patterns, luck: new LuckSplit(sides.length) }));
  await eachDeal(local, work, (games) => {
    for (const [group, { patterns, luck }] of tallies.entries()) {
      for (const [index, [position, seat]] of groups[group].entries()) {
        luck.add(index, games[position].luck?.[seat] ?? 0, games[position].winner === seat);
      }
      const pattern = luck.wins.join();
      patterns[pattern] = (patterns[pattern] ?? 0) + 1;
      luck.endDeal();
    }
  });
  const adjusted = outcomesLessLuck(
    tallies.map(({ patterns, luck }) => ({ patterns, sums: luck.sums() })),
    work.deals,
  );
  return tallies.map(({ patterns }, group) => ({ raw: outcomesOf(patterns), adjusted: adjusted?.[group] }));
}

function resultOf({ raw, adjusted }: Compared, side: number, { matchup }: Work, z: number): RolloutResult {
  const plain = sampleOf(raw, (wins) => wins[side]);
  const { deals: games } = plain;
  const wins = adjusted && sampleOf(adjusted, (won) => won[side]);
  const rate = wins ? shareOfGames(wins, 1, z) : wilson(plain.sum / games, games, z);
  const beside = { raw_win_rate: plain.sum / games, effective_games: Math.round(effectiveGames(wins ?? plain, 1)) };
  return { games, win_rate: rate.value, ...boundsOf(rate), ...(matchup.luckAdjust && beside) };
}

/** The first side's win rate less the second's. */
function differenceOf({ raw, adjusted }: Compared, z: number): Interval {
  if (adjusted === undefined) {
    // A deal is two games here, of which `leadOf` gives shares, so its figures are doubled.
    const { value, low, high } = leadOf([{ outcomes: raw, seats: [1, 1], perDeal: 2, a: 0, b: 1 }], z);
    return { value: 2 * value, low: Math.max(-1, 2 * low), high: Math.min(1, 2 * high) };
  }
  const { deals, sum, spread } = sampleOf(adjusted, ([own, first]) => own - first);
  // Each side has a game of prior.
  const half = z * Math.sqrt(spread + 2);
  return { value: sum / deals, low: (sum - half) / deals, high: (sum + half) / deals };
}

/** Each seat's result from one position. */
export async function rollOutSeats(local: Local, work: Work, z: number): Promise<RolloutResult[]> {
  const seats = Array.from({ length: work.matchup.setup.players }, (_, seat): Side => [0, seat]);
  const [compared] = await compare(local, work, [seats]);
  return seats.map(([, seat]) => resultOf(compared, seat, work, z));
}

/** One seat's result from each position, and how far it is from the first's on the same dice. */
export async function rollOutPlays(
  local: Local,
  work: Work,
  seat: number,
  z: number,
): Promise<AnalyzedPlay['rollout'][]> {
  const pairs = work.positions.map((_, position): Side[] => [position, 0].map((at) => [at, seat]));
  return (await compare(local, work, pairs)).map((compared, position) => {
    const { value, low, high } = position === 0 ? { value: 0, low: 0, high: 0 } : differenceOf(compared, z);
    return { ...resultOf(compared, 0, work, z), difference: value, difference_low: low, difference_high: high };
  });
}
