import type { Board, Evaluation } from '../games/game.js';
import { type Node, Plays } from './plays.js';
import { Search, type SearchLimits } from './search.js';

/** A whole play of the dice in hand. */
export interface RankedPlay {
  readonly moves: readonly string[];
  /** Where it leads. */
  readonly board: Board;
  /** Each seat's chance to win from there. */
  readonly chances: Float64Array;
}

function movesTo({ parent, move }: Node): string[] {
  return parent === undefined ? [] : [...movesTo(parent), parent.board.name(move)];
}

/** The `most` best plays, best first. All are searched up to depth 2; only those kept go deeper. */
export function rankPlays(
  board: Board,
  evaluation: Evaluation,
  limits: SearchLimits,
  most: number,
): { plays: RankedPlay[]; legal: number } {
  const search = new Search(board, evaluation, limits);
  const found = new Plays(board);
  board.copyTo(found.root);
  found.find();
  const wins = (end: Node): number => Number(end.board.winner === board.player);
  const ranked = (ends: Node[], depth: number): Node[] => {
    for (const end of ends) search.rate(end.board, depth - 1, end.chances);
    return ends.sort((a, b) => wins(b) - wins(a) || b.chances[board.player] - a.chances[board.player]).slice(0, most);
  };
  const kept = ranked(found.ends.slice(0, found.count), Math.min(2, limits.depth));
  const plays = limits.depth > 2 ? ranked(kept, limits.depth) : kept;
  return {
    plays: plays.map((end) => ({ moves: movesTo(end), board: end.board, chances: end.chances })),
    legal: found.count,
  };
}
