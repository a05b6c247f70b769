// Rates a position that some seats have left, having finished, as the smaller table that it has become.
import type { Board, Evaluation, Setup } from '../game.js';
import { LudoBoard } from './board.js';
import { layOut } from './layout.js';
import type { LudoRules } from './rules.js';

interface SmallerTable {
  /** The seat that each of its own stands for. */
  readonly seats: readonly number[];
  readonly board: LudoBoard;
  readonly evaluation: Evaluation;
  readonly chances: Float64Array;
}

/** Turned so that it starts after the widest gap, any two or three of the four arms are those of a smaller table. */
function smallerTable(setup: Setup, playing: number, evaluationOf: (setup: Setup) => Evaluation): SmallerTable {
  const plays = (arm: number): boolean => (playing & (1 << (arm & 3))) !== 0;
  const first = [0, 1, 2, 3].find((arm) => plays(arm) && !plays(arm + 3)) ?? 0;
  const seats = [0, 1, 2, 3].map((arm) => (first + arm) & 3).filter(plays);
  const rules = { ...setup.rules, seating: plays(first + 1) ? 'adjacent' : 'opposite' } as LudoRules;
  const players = seats.length;
  const board = new LudoBoard(layOut(rules, players));
  return { seats, board, evaluation: evaluationOf({ ...setup, players, rules }), chances: new Float64Array(players) };
}

/** Each seat's chance to be the next to finish. */
export function playOnEvaluation(setup: Setup, evaluationOf: (setup: Setup) => Evaluation): Evaluation {
  const whole = evaluationOf(setup);
  const smaller = new Map<number, SmallerTable>();
  return (position: Board, chances) => {
    const board = position as LudoBoard;
    if (board.finished === 0) return whole(board, chances);
    const playing = board.playing();
    const table = smaller.get(playing) ?? smallerTable(setup, playing, evaluationOf);
    smaller.set(playing, table);
    table.board.takeSeats(board, table.seats);
    table.evaluation(table.board, table.chances);
    chances.fill(0);
    for (const [own, seat] of table.seats.entries()) chances[seat] = table.chances[own];
  };
}

export function withFinishedInBase(setup: Setup): (board: Board) => Board {
  const copy = new LudoBoard(layOut(setup.rules as LudoRules, setup.players));
  return (board) => {
    const seats = Array.from({ length: setup.players }, (_, seat) =>
      Number(board.finished) & (1 << seat) ? -1 : seat,
    );
    copy.takeSeats(board as LudoBoard, seats);
    return copy;
  };
}
