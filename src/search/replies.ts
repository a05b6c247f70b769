import type { Board, Evaluation } from '../games/game.js';
import type { DistinctFall } from './falls.js';
import { keepFalls } from './recent-falls.js';

/** A position's entry in the memo. Each seat's chance follows. */
const enum Entry {
  Key,
  Stamp,
  Chances,
}

const SLOTS = 1 << 13;

/**
 * The last level of a search: the mean, over the next cast, of its best play. Different falls often reach one
 * position, as 1 and 4 do what 2 and 3 do, so the positions of a turn are rated once for all of them.
 */
export class Replies {
  /** For each number of dice played: the position, and each seat's chance from there. */
  private readonly boards: Board[];
  private readonly chances: Float64Array[];
  /** A new entry replaces the one in its slot. Changing the stamp empties it. */
  private readonly memo: Float64Array;
  private stamp = 0;
  private readonly byFall: Float64Array;

  /** With a `rater`, what `rate` finds for each fall is kept under that name. */
  constructor(
    template: Board,
    private readonly falls: readonly DistinctFall[],
    private readonly evaluation: Evaluation,
    private readonly rater?: string,
  ) {
    this.byFall = new Float64Array(falls.length * template.players);
    this.boards = [template.clone()];
    this.chances = [new Float64Array(template.players)];
    this.memo = new Float64Array(SLOTS * (Entry.Chances + template.players));
  }

  /** Each seat's chance in an unfinished position where a cast is due. */
  rate(board: Board, chances: Float64Array): void {
    const byFall = this.rateFalls(board);
    if (this.rater !== undefined) keepFalls(this.rater, board.key(), byFall);
    for (let seat = 0; seat < chances.length; seat++) chances[seat] = 0;
    let at = 0;
    for (const { chance } of this.falls) {
      for (let seat = 0; seat < chances.length; seat++) chances[seat] += chance * byFall[at++];
    }
  }

  /** For each fall in turn, each seat's chance after its best play. It is valid until the next call. */
  rateFalls(board: Board): Float64Array {
    const { byFall } = this;
    const [root] = this.boards;
    const [reply] = this.chances;
    this.stamp++;
    let at = 0;
    for (const { fall } of this.falls) {
      board.copyTo(root);
      root.roll(fall);
      this.playBest(0);
      for (let seat = 0; seat < reply.length; seat++) byFall[at++] = reply[seat];
    }
    return byFall;
  }

  /** Rates a position with dice in hand by its best move. The earliest wins a tie. */
  private playBest(played: number): void {
    const parent = this.boards[played];
    const best = this.chances[played];
    if (played + 1 === this.boards.length) {
      this.boards.push(parent.clone());
      this.chances.push(best.slice());
    }
    const board = this.boards[played + 1];
    const found = this.chances[played + 1];
    const { player, count } = parent;
    best[player] = -1;
    for (let move = 0; move === 0 || move < count; move++) {
      parent.copyTo(board);
      board.play(move);
      if (board.winner >= 0) found.fill(0)[board.winner] = 1;
      // The first moves of a play are distinct by the rules, but many casts may end in the same pass.
      else if (played === 0 && count > 0) this.workOut(1);
      else this.recall(played + 1);
      if (found[player] <= best[player]) continue;
      for (let seat = 0; seat < best.length; seat++) best[seat] = found[seat];
    }
  }

  private workOut(played: number): void {
    const board = this.boards[played];
    if (board.hasDice) this.playBest(played);
    else this.evaluation(board, this.chances[played]);
  }

  private recall(played: number): void {
    const { memo, stamp } = this;
    const found = this.chances[played];
    const key = this.boards[played].key();
    const at = (key & (SLOTS - 1)) * (Entry.Chances + found.length);
    if (memo[at + Entry.Key] === key && memo[at + Entry.Stamp] === stamp) {
      for (let seat = 0; seat < found.length; seat++) found[seat] = memo[at + Entry.Chances + seat];
      return;
    }
    this.workOut(played);
    memo[at + Entry.Key] = key;
    memo[at + Entry.Stamp] = stamp;
    for (let seat = 0; seat < found.length; seat++) memo[at + Entry.Chances + seat] = found[seat];
  }
}
