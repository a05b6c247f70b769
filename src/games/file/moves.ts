import { inspect } from 'node:util';
import { Mistake, thrownCause } from '../../base/thrown.js';
import { Asked, atOnce, enter, failedCall, leave } from './calls.js';
import type { Move } from './define.js';
import { makeStep } from './notation.js';
import { type GamePosition, NO_DICE } from './position.js';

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

/** Has the rules make a move, or pass if there is none. */
export function makeMove(position: GamePosition, move: Move | undefined, die: number): void {
  const { rules } = position.layout;
  position.taken = 0;
  position.victim = -1;
  position.added = NO_DICE;
  position.open = true;
  enter(position, move === undefined ? Asked.Pass : Asked.Play);
  try {
    atOnce(move === undefined ? rules.pass?.(position, die) : rules.play(position, move, die));
  } catch (error) {
    throw failedCall(thrownCause(error));
  }
  leave();
  position.open = false;
}

/** What a move captures, and the key of the position that it leaves. */
function effectOf(position: GamePosition, move: Move, die: number): string {
  const mark = position.changes;
  makeMove(position, move, die);
  const effect = `${position.taken} ${position.added} ${position.key(-1)}`;
  position.undo(mark);
  return effect;
}

/** Pieces that stand together give one move, however often the rules list it. Moves that look alike may yet differ. */
function distinct(position: GamePosition, moves: readonly Move[], die: number): readonly Move[] {
  const mover = position.player;
  const lookAlike = (a: Move, b: Move): boolean =>
    a.from === b.from && a.to === b.to && a.name === b.name && (a.player ?? mover) === (b.player ?? mover);
  const effects: string[] = [];
  const effect = (index: number): string => (effects[index] ??= effectOf(position, moves[index], die));
  return moves.filter(
    (move, index) =>
      !moves.some((other, earlier) => earlier < index && lookAlike(move, other) && effect(earlier) === effect(index)),
  );
}

/** The distinct moves that the rules allow with one die, checked. */
export function legalMovesOf(position: GamePosition, die: number): readonly Move[] {
  let moves: readonly Move[];
  let ascending = true;
  enter(position, Asked.Moves);
  try {
    moves = position.layout.rules.moves(position, die);
    if (!Array.isArray(moves)) throw new Mistake(`returned ${shown(atOnce(moves))}, which is not a list`);
    for (let index = 0; index < moves.length; index++) {
      check(position, moves[index]);
      if (index > 0 && moves[index].from <= moves[index - 1].from) ascending = false;
    }
  } catch (error) {
    throw failedCall(thrownCause(error));
  }
  leave();
  if (!ascending) moves = distinct(position, moves, die);
  if (moves.length <= MOST_MOVES) return moves;
  enter(position, Asked.Moves);
  throw failedCall(`gave ${moves.length} moves; the limit is ${MOST_MOVES}`);
}

/** `from/die` or the move's own name. What would be the same for two moves is told apart by owner, end, then number. */
export function namesOf(position: GamePosition, moves: readonly Move[], dieOf: (move: number) => number): string[] {
  const { layout, player } = position;
  const plain = moves.map((move, index) => {
    if (move.name !== undefined) return `${move.name}`;
    const [die, colour] = [dieOf(index), move.player ?? player];
    const alike = moves.filter(({ from }, other) => from === move.from && dieOf(other) === die);
    const owner = alike.some((other) => (other.player ?? player) !== colour) ? `${colour + 1}:` : '';
    const end = alike.some(({ to }) => to !== move.to) ? `>${makeStep(move.to, layout)}` : '';
    return `${owner}${makeStep(move.from, layout)}/${die}${end}`;
  });
  const names = [...plain];
  for (const [index, name] of plain.entries()) {
    if (plain.indexOf(name) === index) continue;
    let number = 2;
    while (names.includes(`${name}#${number}`)) number++;
    names[index] = `${name}#${number}`;
  }
  return names;
}
