import type { LuckSums, LuckTally } from '../../play/judge/luck-tally.js';
import { playersOf } from '../../play/matchup.js';

const total = (numbers: readonly string[]): bigint => numbers.reduce((sum, number) => sum + BigInt(number), 0n);

function isSound({ luck, timesLuck, timesWins }: LuckSums, size: number, deals: number): boolean {
  return (
    luck.length === size &&
    [timesLuck, timesWins].every((square) => square.length === size * size) &&
    timesLuck.every((product, at) => product === timesLuck[(at % size) * size + Math.floor(at / size)]) &&
    luck.every((sum, at) => BigInt(timesLuck[at * size + at]) * BigInt(deals) >= BigInt(sum) ** 2n)
  );
}

/** Whether the luck of a tally agrees with itself: one player's good luck is the others' bad. */
export function luckAddsUp(tally: LuckTally, deals: number, seats: readonly number[]): boolean {
  const { wins, byOrder, bySeat, entrantByOrder, entrantBySeat, skew } = tally;
  const { timesLuck, timesWins } = skew;
  return (
    [entrantByOrder, entrantBySeat, timesLuck, timesWins].every(({ length }) => length === seats.length) &&
    isSound(wins, seats.length, deals) &&
    [byOrder, bySeat, ...entrantByOrder, ...entrantBySeat].every((sums) => isSound(sums, playersOf(seats), deals)) &&
    [wins, byOrder, bySeat, skew].flatMap(Object.values).every((numbers) => total(numbers) === 0n) &&
    [entrantByOrder, entrantBySeat].every((list) =>
      list.every(({ luck }, entrant) => total(luck) === BigInt(wins.luck[entrant])),
    )
  );
}
