import type { Board, Evaluation } from '../games/game.js';
import { type DistinctFall, distinctFalls } from './falls.js';
import { type Node, Plays } from './plays.js';
import { Replies } from './replies.js';

/** How far and how widely to search. */
export interface SearchLimits {
  /** 1 plays the dice in hand; each further level averages over one more cast and its best play. */
  readonly depth: number;
  /** The most plays that are searched beyond the first level. */
  readonly width: number;
  /** A play is searched further only if the evaluation puts its chance within this of the best, in an even game. 1 means any. */
  readonly margin: number;
  /** In a game of one die: if the best two plays end within this, as for `margin`, they are searched a level deeper. */
  readonly recheck?: number;
}

/** With more ways for the dice to fall, a further level costs too much to spend on close calls. */
const MOST_FALLS_TO_RECHECK = 6;

/** Plays the dice in hand by the evaluation alone. */
export const DEPTH_ONE: SearchLimits = { depth: 1, width: 1, margin: 0 };

/** Expectimax for any number of players: whoever is to move maximises its own chance to win. */
export class Search {
  /** One set of plays for each depth, so that nothing is allocated while searching. */
  private readonly levels: Plays[];
  private readonly falls: DistinctFall[];
  private readonly replies: Replies;
  /** The search for close calls. It follows only the reply that looks best. */
  private readonly deeper: Search | undefined;

  /** A `rater` names the evaluation, for whoever rates luck with the same one. */
  constructor(
    template: Board,
    private readonly evaluation: Evaluation,
    private readonly limits: SearchLimits,
    rater?: string,
  ) {
    this.levels = Array.from({ length: limits.depth }, () => new Plays(template));
    this.falls = distinctFalls(template);
    this.replies = new Replies(template, this.falls, evaluation, rater);
    const rechecks = Boolean(limits.recheck) && this.falls.length <= MOST_FALLS_TO_RECHECK;
    this.deeper = rechecks ? new Search(template, evaluation, { ...DEPTH_ONE, depth: limits.depth }) : undefined;
  }

  /** The best play of the dice in hand, valid until the next search. Its `chances` may be shallow ones. */
  choose(board: Board): Node {
    const { depth } = this.limits;
    board.copyTo(this.levels[depth - 1].root);
    return this.best(depth, false);
  }

  /** The `most` plays that the evaluation likes best, valid until the next search. */
  shortlist(board: Board, most: number): Node[] {
    const [plays] = this.levels;
    board.copyTo(plays.root);
    plays.find();
    const { ends, count } = plays;
    for (let index = 0; index < count; index++) this.rate(ends[index].board, 0, ends[index].chances);
    for (let index = 0; index < Math.min(most, count); index++) promoteBest(ends, index, count, board.player);
    return ends.slice(0, Math.min(most, count));
  }

  /** Each seat's chance in a position where a cast is due, looking `depth` casts ahead. */
  rate(board: Board, depth: number, chances: Float64Array): void {
    if (board.winner >= 0) {
      chances.fill(0)[board.winner] = 1;
    } else if (depth === 0) {
      this.evaluation(board, chances);
    } else if (depth === 1) {
      this.replies.rate(board, chances);
    } else {
      const { root } = this.levels[depth - 1];
      chances.fill(0);
      for (const { fall, chance } of this.falls) {
        board.copyTo(root);
        root.roll(fall);
        const reply = this.best(depth, true).chances;
        for (let seat = 0; seat < chances.length; seat++) chances[seat] += chance * reply[seat];
      }
    }
  }

  private best(depth: number, needsChances: boolean): Node {
    const plays = this.levels[depth - 1];
    const { player } = plays.root;
    plays.find();
    const { ends, count } = plays;
    for (let index = 0; index < count; index++) {
      const end = ends[index];
      this.rate(end.board, 0, end.chances);
      if (end.board.winner === player) return end;
    }
    promoteBest(ends, 0, count, player);
    if (depth === 1) return ends[0];

    // The evaluation errs most in an even game, so the margin narrows as a game is decided.
    const top = ends[0].chances[player];
    const floor = this.limits.margin >= 1 ? 0 : top - this.limits.margin * 4 * top * (1 - top);
    let close = 1;
    for (; close < Math.min(count, this.limits.width); close++) {
      promoteBest(ends, close, count, player);
      if (ends[close].chances[player] < floor) break;
    }
    if (close === 1 && !needsChances) return ends[0];
    for (let index = 0; index < close; index++) this.rate(ends[index].board, depth - 1, ends[index].chances);
    promoteBest(ends, 0, close, player);
    if (this.deeper !== undefined && !needsChances) this.recheck(this.deeper, ends, close, player);
    return ends[0];
  }

  private recheck(deeper: Search, ends: Node[], searched: number, player: number): void {
    const { depth, recheck = 0 } = this.limits;
    promoteBest(ends, 1, searched, player);
    const top = ends[0].chances[player];
    if (top - ends[1].chances[player] >= recheck * 4 * top * (1 - top)) return;
    for (let index = 0; index < 2; index++) deeper.rate(ends[index].board, depth, ends[index].chances);
    promoteBest(ends, 0, 2, player);
  }
}

/** Swaps the best of `ends[first..last)` for `player` to the front of that range. The earliest wins a tie. */
function promoteBest(ends: Node[], first: number, last: number, player: number): void {
  let best = first;
  for (let index = first + 1; index < last; index++) {
    if (ends[index].chances[player] > ends[best].chances[player]) best = index;
  }
  const promoted = ends[best];
  ends[best] = ends[first];
  ends[first] = promoted;
}
