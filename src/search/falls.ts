import type { Board } from '../games/game.js';

/** One distinct result of a cast: a way for the dice to fall that gives it, and its chance. */
export interface DistinctFall {
  readonly fall: number;
  readonly chance: number;
  /** Every fall that gives it. */
  readonly alike: readonly number[];
}

export function distinctFalls(template: Board): DistinctFall[] {
  const board = template.clone();
  const falls = new Map<string, number[]>();
  for (let fall = 0; fall < board.throws; fall++) {
    board.start(0);
    board.roll(fall);
    const dice = board.dice().join();
    falls.set(dice, [...(falls.get(dice) ?? []), fall]);
  }
  return [...falls.values()].map((alike) => ({ fall: alike[0], chance: alike.length / board.throws, alike }));
}
