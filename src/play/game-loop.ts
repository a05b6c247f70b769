import type { Streams } from '../base/stream.js';
import type { Board } from '../games/game.js';
import { Heartbeat } from './heartbeat.js';
import type { Chooser, Turn } from './strategy.js';

/** Looks on at a game, for what is too costly to do in every one. */
export interface Watcher {
  /** The dice are about to fall in the way numbered `fall`. */
  beforeCast?(board: Board, fall: number): void;
  beforeChoice?(board: Board, choice: number): void;
  /** The move is -1 when the player has faulted. */
  beforeMove?(board: Board, move: number): void;
}

/** What is counted in each game. */
export const enum Count {
  Casts,
  Turns,
  Captures,
  LostCasts,
  ForcedCasts,
  ChoiceCasts,
  Choices,
  Options,
  LeadChanges,
  Comebacks,
  DecisiveCasts,
  /** One for each way to end follows: by forfeit, then the game's own. */
  Endings,
}

export interface GameState {
  readonly board: Board;
  readonly turn: Turn;
  readonly dice: Streams;
  readonly choosers: readonly Chooser[];
  /** The entrant in each seat. */
  readonly seating: Int32Array;
  readonly maxCasts: number;
  readonly counts: Int32Array;
  readonly heartbeat: Int32Array;
  /** The player to move has thrown `value`, or returned it. Throws, unless the player is to forfeit. */
  fault(value: unknown, thrown: boolean): void;
  /** The board has a winner. Returns whether it has left, and the others play on. */
  playsOn(): boolean;
}

/** Plays a board that has been set out until someone wins or the casts run out. It allocates nothing. */
export type GameLoop = (watcher: Watcher | undefined) => void;

/** It must name nothing outside itself, because `compiledLoopFor` compiles it from its text. */
export function loopFor(state: GameState): GameLoop {
  return function playGame(watcher) {
    // Read here, not outside: past a `catch`, V8 no longer treats a closure's variables as constants.
    const { board, turn, dice, choosers, seating, maxCasts, counts, heartbeat } = state;
    let casts = 0;
    let turns = 0;
    let lostCasts = 0;
    let choiceCasts = 0;
    let choices = 0;
    let options = 0;
    let previous = board.players | 0;
    while ((board.winner < 0 || state.playsOn()) && casts < maxCasts) {
      const player = board.player | 0;
      const fall = dice.small(player, board.throws);
      if (watcher !== undefined) watcher.beforeCast?.(board, fall);
      board.roll(fall);
      // Sign bits stand in for comparisons, which the dice would make the processor mispredict; `| 0` drops overflow checks.
      casts = (casts + 1) | 0;
      turns = (turns + (-(player ^ previous) >>> 31)) | 0;
      lostCasts = (lostCasts + ((board.count - 1) >>> 31)) | 0;
      previous = player;
      let chose = 0;
      do {
        const { count } = board;
        let move = 0;
        if (count > 1) {
          chose = 1;
          options = (options + count) | 0;
          choices = (choices + 1) | 0;
          heartbeat[Heartbeat.Choice] = (choices << 2) | player;
          if (watcher !== undefined) watcher.beforeChoice?.(board, choices);
          let answer: unknown;
          try {
            const choose = choosers[player];
            // The same call four times, since V8 inlines a call only where it has met one function.
            const entrant = seating[player];
            if (entrant === 0) answer = choose(turn);
            else if (entrant === 1) answer = choose(turn);
            else if (entrant === 2) answer = choose(turn);
            else answer = choose(turn);
          } catch (error) {
            state.fault(error, true);
            break;
          }
          if (typeof answer !== 'number' || (answer | 0) !== answer || answer < 0 || answer >= count) {
            state.fault(answer, false);
            break;
          }
          move = answer | 0;
        }
        if (watcher !== undefined) watcher.beforeMove?.(board, move);
        board.play(move);
      } while (board.hasDice);
      choiceCasts = (choiceCasts + chose) | 0;
    }
    counts[Count.Casts] = casts;
    counts[Count.Turns] = turns;
    counts[Count.Captures] = board.captured;
    counts[Count.LostCasts] = lostCasts;
    counts[Count.ForcedCasts] = casts - lostCasts - choiceCasts;
    counts[Count.ChoiceCasts] = choiceCasts;
    counts[Count.Choices] = choices;
    counts[Count.Options] = options;
  };
}
