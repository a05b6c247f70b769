/** Dice in hand are four bits each, the lowest die in the lowest bits. */
export function handOf(dice: readonly number[]): number {
  return dice.toSorted((a, b) => b - a).reduce((hand, die) => (hand << 4) | die, 0);
}

const HANDS = [2, 3].map((dice) =>
  Uint16Array.from({ length: 6 ** dice }, (_, fall) =>
    handOf([fall, fall / 6, fall / 36].slice(0, dice).map((digit) => (Math.floor(digit) % 6) + 1)),
  ),
);

/** The hand for each way that two or three dice can fall. */
export function handsOf(dice: number): Uint16Array {
  return HANDS[dice - 2];
}
