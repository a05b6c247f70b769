// V8 fits a function's machine code to all that it has ever met, so one loop slows down with each game and strategy
// of a run. A copy meets only one table's, and has that table's board and dice compiled in as constants.
// That saves about a tenth of the processor time of a tournament of strategy files, and little in a single matchup.
import { runInThisContext } from 'node:vm';
import type { GameLoop, GameState, loopFor } from './game-loop.js';
import { GAME_LOOP_TEXT } from './game-loop-text.js';

let copies = 0;

export function compiledLoopFor(state: GameState): GameLoop {
  // The number keeps V8 from reusing an earlier copy.
  const copy: typeof loopFor = runInThisContext(`'use strict'; (${GAME_LOOP_TEXT}) // ${copies++}`);
  return copy(state);
}
