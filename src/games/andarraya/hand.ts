/** Dice in hand are three bits each, the lowest die in the lowest bits. */
export function handOf(dice: readonly number[]): number {
  return dice.toSorted((a, b) => b - a).reduce((hand, die) => (hand << 3) | die, 0);
}

export function diceOf(hand: number): number[] {
  return [hand & 7, (hand >> 3) & 7, hand >> 6].filter((die) => die > 0);
}

function handsOf(dice: number): number[] {
  return Array.from({ length: 6 ** dice }, (_, fall) =>
    handOf([fall, fall / 6, fall / 36].slice(0, dice).map((digit) => (Math.floor(digit) % 6) + 1)),
  );
}

/** The hand for each way that the dice can fall: from index 36 the 36 of two dice, and from 216 the 216 of three. */
export const HANDS = new Uint16Array(2 * 216);
for (const dice of [2, 3]) HANDS.set(handsOf(dice), 6 ** dice);

/** A hand's dice in five bits each. One that equals the die before it becomes 31, a shift that leaves no moves. */
export const DISTINCT = Uint16Array.from({ length: 512 }, (_, hand) =>
  diceOf(hand).reduce((word, die, rank, dice) => word | ((die === dice[rank - 1] ? 31 : die) << (5 * rank)), 0),
);

/** At `4 * hand + rank`: the die of that rank in three bits, and above it the hand without it. */
export const WITHOUT = Uint16Array.from({ length: 4 * 512 }, (_, index) => {
  const dice = diceOf(index >> 2);
  const [die] = dice.splice(index & 3, 1);
  return (handOf(dice) << 3) | die;
});
