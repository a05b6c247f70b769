import type { LuckSums, LuckTally } from '../../play/judge/luck-tally.js';
import { gamesPerDeal, playersOf, type Seating } from '../../play/matchup.js';
import { type Counts, DECISIVE, MEASURES, type Tally } from '../../play/tally.js';
import { lengthsOf } from '../../stats/measures.js';
import { outcomesOf, sumOf } from '../../stats/sample.js';

const bigTotal = (numbers: readonly string[]): bigint => numbers.reduce((sum, number) => sum + BigInt(number), 0n);
const total = (counts: Counts): number => sumOf(Object.values(counts), (count) => count);

function isSound({ luck, timesLuck, timesWins }: LuckSums, size: number, deals: number): boolean {
  return (
    luck.length === size &&
    [timesLuck, timesWins].every((square) => square.length === size * size) &&
    timesLuck.every((product, at) => product === timesLuck[(at % size) * size + Math.floor(at / size)]) &&
    luck.every((sum, at) => BigInt(timesLuck[at * size + at]) * BigInt(deals) >= BigInt(sum) ** 2n)
  );
}

/** Whether the luck of a tally agrees with itself: one player's good luck is the others' bad. */
function luckAddsUp(tally: LuckTally, deals: number, seats: readonly number[]): boolean {
  const { wins, byOrder, bySeat, entrantByOrder, entrantBySeat, skew } = tally;
  const { timesLuck, timesWins } = skew;
  return (
    [entrantByOrder, entrantBySeat, timesLuck, timesWins].every(({ length }) => length === seats.length) &&
    isSound(wins, seats.length, deals) &&
    [byOrder, bySeat, ...entrantByOrder, ...entrantBySeat].every((sums) => isSound(sums, playersOf(seats), deals)) &&
    [wins, byOrder, bySeat, skew].flatMap(Object.values).every((numbers) => bigTotal(numbers) === 0n) &&
    [entrantByOrder, entrantBySeat].every((list) =>
      list.every(({ luck }, entrant) => bigTotal(luck) === BigInt(wins.luck[entrant])),
    )
  );
}

/** Whether a tally has luck just when its matchup counts it. */
export function hasItsLuck({ deals, luck }: Tally, luckAdjust: boolean): boolean {
  return (luck !== undefined) === (luckAdjust && deals > 0);
}

/** Whether a tally agrees with itself. Everything is counted more than one way, so a changed digit shows. */
export function addsUp(tally: Tally, seating: Seating): boolean {
  const { seats } = seating;
  const { deals, wins, byOrder, bySeat, entrantByOrder, entrantBySeat, measures, places, starts } = tally;
  const players = playersOf(seats);
  const games = deals * gamesPerDeal(seating);
  const won = (patterns: Counts, digits: number, only?: number): number =>
    sumOf(outcomesOf(patterns), (outcome) =>
      outcome.wins.length === digits
        ? outcome.deals * sumOf(outcome.wins, (count, at) => (at === (only ?? at) ? count : 0))
        : Number.NaN,
    );
  const finished = won(wins, seats.length);
  return (
    [entrantByOrder, entrantBySeat, tally.faults].every((list) => list.length === seats.length) &&
    [wins, byOrder, bySeat, ...entrantByOrder, ...entrantBySeat].every((patterns) => total(patterns) === deals) &&
    [byOrder, bySeat].every((patterns) => won(patterns, players) === finished) &&
    [entrantByOrder, entrantBySeat].every((list) =>
      list.every((patterns, entrant) => won(patterns, players) === won(wins, seats.length, entrant)),
    ) &&
    finished <= games &&
    (seating.fixedSeats && deals > 0 ? total(starts ?? {}) === deals : starts === undefined) &&
    (places === undefined ||
      ([places.patterns, places.sums].every(
        (list) => list.length === seats.length && list.every((counts) => total(counts) === deals),
      ) &&
        places.patterns.every((patterns, entrant) => won(patterns, players, 0) === won(wins, seats.length, entrant)) &&
        places.unsettled <= games)) &&
    (tally.luck === undefined || luckAddsUp(tally.luck, deals, seats)) &&
    (deals === 0 || MEASURES.every((name) => name in measures || name === DECISIVE)) &&
    Object.values(measures).every(({ sum, squares }) => BigInt(squares) * BigInt(deals) >= BigInt(sum) ** 2n) &&
    (['casts', 'turns'] as const).every(
      (unit) =>
        total(tally[unit]) === games &&
        sumOf(lengthsOf(tally[unit]), ([length, count]) => length * count) === (measures[unit]?.sum ?? 0),
    )
  );
}
