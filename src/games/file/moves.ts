import { inspect } from 'node:util';
import { Mistake, thrownCause } from '../../base/thrown.js';
import { Asked, enter, failedCall, leave } from './calls.js';
import type { Move } from './define.js';
import type { GamePosition } from './position.js';

/** Four dice in hand then have at most 256 moves, which is as many as strategies expect. */
const MOST_MOVES = 64;

const MOVE_NAME = /^(?!pass$|forfeit$)[\p{L}\p{N}\p{P}\p{S}]{1,40}$/u;

const shown = (value: unknown): string => inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY });

function check(position: GamePosition, move: Move): void {
  const player = move?.player ?? position.player;
  if (typeof move?.from !== 'number' || typeof move.to !== 'number') {
    throw new Mistake(`gave ${shown(move)}, which is not a move such as { from: 3, to: 7 }`);
  }
  if (move.name !== undefined && !MOVE_NAME.test(move.name)) {
    throw new Mistake(`gave ${shown(move)}; a name is 1 to 40 letters, digits and signs, and not pass or forfeit`);
  }
  if (position.count(player, move.from) === 0) throw new Mistake(`gave ${shown(move)}, but no piece is there`);
  if (position.placeOf(player, move.to) < 0) throw new Mistake(`gave ${shown(move)}, which ends off the route`);
}

/** Pieces that stand together give one move, however often the rules list it. */
function distinct(moves: readonly Move[], mover: number): readonly Move[] {
  const same = (a: Move, b: Move): boolean =>
    a.from === b.from && a.to === b.to && a.name === b.name && (a.player ?? mover) === (b.player ?? mover);
  return moves.filter((move, index) => moves.findIndex((other) => same(move, other)) === index);
}

/** The distinct moves that the rules allow with one die, checked. */
export function legalMovesOf(position: GamePosition, die: number): readonly Move[] {
  enter(position, Asked.Moves);
  try {
    let moves = position.layout.rules.moves(position, die);
    if (!Array.isArray(moves)) throw new Mistake(`returned ${shown(moves)}, which is not a list`);
    let ascending = true;
    for (let index = 0; index < moves.length; index++) {
      check(position, moves[index]);
      if (index > 0 && moves[index].from <= moves[index - 1].from) ascending = false;
    }
    if (!ascending) moves = distinct(moves, position.player);
    if (moves.length > MOST_MOVES) throw new Mistake(`gave ${moves.length} moves; the limit is ${MOST_MOVES}`);
    leave();
    return moves;
  } catch (error) {
    throw failedCall(thrownCause(error));
  }
}
