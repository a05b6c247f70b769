// Which games the solver takes on.
import { InputError } from '../../base/errors.js';
import { keyOf } from '../../base/key.js';
import { mix, Stream } from '../../base/stream.js';
import { grouped } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';

/** As many positions, and plays between them, as fit in 2 GB. */
export const LIMITS = { positions: 10_000_000, plays: 110_000_000 };

/** The casts of random play from which a game's size is judged. */
const SAMPLE = 150_000;
/** The longest game of the sample, and the longest wait for something new in it. */
const MOST_CASTS = 2000;

/** Not every pair of arrangements can occur, so their count must pass the limit by this factor. */
const OVERCOUNT = 3;

export function tooLarge(setup: Setup, what: keyof typeof LIMITS): InputError {
  return new InputError(
    `${gameOf(setup).title} is too large to solve under these rules: the limit is ${grouped(LIMITS[what])} ${what}. ` +
      'Try fewer pieces, or expectimax in place of perfect play.',
  );
}

/** Refuses a game far beyond the limit within moments, by how many ways random play arranges each side's pieces. */
export function checkSolvable(setup: Setup, starts: readonly string[]): void {
  if (setup.players !== 2) {
    throw new InputError(`Only a game of two players can be solved, not one of ${setup.players}: give --players 2.`);
  }
  const board = createBoard(setup);
  const { squares } = gameOf(setup).diagram(setup);
  const steps = [0, 1].map((seat) => [...new Set(squares.flatMap((square) => square.steps[seat] ?? []))]);
  const arrangements = [new Set<number>(), new Set<number>()];
  const stream = new Stream().seed(keyOf('solver', 'size'), 0, 0);
  for (let cast = 0, lastNew = 0; cast < SAMPLE && cast < lastNew + MOST_CASTS; cast++) {
    if (cast % MOST_CASTS === 0 || board.winner >= 0) board.load(starts[stream.below(starts.length)]);
    if (board.winner >= 0) return;
    const seat = board.player;
    let hash = 0;
    for (const step of steps[seat]) hash = mix(hash + board.pieces(seat, step) + 1);
    if (!arrangements[seat].has(hash)) lastNew = cast;
    arrangements[seat].add(hash);
    if (2 * arrangements[0].size * arrangements[1].size > OVERCOUNT * LIMITS.positions) {
      throw tooLarge(setup, 'positions');
    }
    board.roll(stream.below(board.throws));
    do board.play(stream.below(Math.max(1, board.count)));
    while (board.hasDice);
  }
}
