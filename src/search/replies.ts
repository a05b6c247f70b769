import type { Board, Evaluation } from '../games/game.js';
import type { DistinctFall } from './falls.js';
import { keepFalls } from './recent-falls.js';

/** A position's entry in the memo. Each seat's chance follows. */
const enum Entry {
  Key,
  Stamp,
  Chances,
}

/** Several dice reach thousands of positions; with one, only passes meet. */
const slotsFor = (falls: number): number => (falls > 6 ? 1 << 14 : 1 << 3);

/** A position some dice into a play, with each seat's chance from there. */
class Level {
  readonly chances: Float64Array;
  /** What the board's `keysAfter` gives. */
  keys = new Float64Array(0);
  next: Level | undefined = undefined;

  constructor(readonly board: Board) {
    this.chances = new Float64Array(board.players);
  }
}

/**
 * The last level of a search: the mean, over the next cast, of its best play. Different falls often reach one
 * position, as 1 and 4 do what 2 and 3 do, so the positions of a turn are rated once for all of them.
 */
export class Replies {
  private readonly root: Level;
  /** A new entry replaces the one in its slot. Changing the stamp empties it. */
  private readonly memo: Float64Array;
  private readonly lastSlot: number;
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
    this.root = new Level(template.clone());
    this.lastSlot = slotsFor(falls.length) - 1;
    this.memo = new Float64Array((this.lastSlot + 1) * (Entry.Chances + template.players));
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
    const { byFall, root } = this;
    const reply = root.chances;
    this.stamp++;
    let at = 0;
    for (const { fall } of this.falls) {
      board.copyTo(root.board);
      root.board.roll(fall);
      this.playBest(root);
      for (let seat = 0; seat < reply.length; seat++) byFall[at++] = reply[seat];
    }
    return byFall;
  }

  /** Rates a position with dice in hand by its best move. The earliest wins a tie. */
  private playBest(level: Level): void {
    const { board: parent, chances: best } = level;
    const { player, count } = parent;
    level.next ??= new Level(parent.clone());
    const { next } = level;
    const { board, chances: found } = next;
    best[player] = -1;
    if (parent.keysAfter !== undefined) {
      this.playBestByKeys(level, next);
      return;
    }
    for (let move = 0; move === 0 || move < count; move++) {
      parent.copyTo(board);
      board.play(move);
      // The first moves of a play are distinct by the rules, but many casts may end in the same pass.
      if (board.winner >= 0 || (level === this.root && count > 0)) this.workOut(next);
      else this.recall(next);
      if (found[player] <= best[player]) continue;
      for (let seat = 0; seat < best.length; seat++) best[seat] = found[seat];
    }
  }

  /** The same, for a board that can say where its moves lead. Only those that reach a new position are made. */
  private playBestByKeys(level: Level, next: Level): void {
    const { memo, stamp } = this;
    const { board: parent, chances: best } = level;
    const { player, count } = parent;
    if (level.keys.length <= count) level.keys = new Float64Array(count + 1);
    const { keys } = level;
    parent.keysAfter?.(keys);
    for (let move = 0; move === 0 || move < count; move++) {
      const at = (keys[move] & this.lastSlot) * (Entry.Chances + best.length);
      if (memo[at + Entry.Key] !== keys[move] || memo[at + Entry.Stamp] !== stamp) {
        parent.copyTo(next.board);
        next.board.play(move);
        this.workOut(next);
        memo[at + Entry.Key] = keys[move];
        this.keep(at, next.chances);
      }
      if (memo[at + Entry.Chances + player] <= best[player]) continue;
      for (let seat = 0; seat < best.length; seat++) best[seat] = memo[at + Entry.Chances + seat];
    }
  }

  private workOut(level: Level): void {
    const { board, chances } = level;
    if (board.winner >= 0) chances.fill(0)[board.winner] = 1;
    else if (board.hasDice) this.playBest(level);
    else this.evaluation(board, chances);
  }

  private recall(level: Level): void {
    const { memo } = this;
    const found = level.chances;
    const key = level.board.key();
    const at = (key & this.lastSlot) * (Entry.Chances + found.length);
    if (memo[at + Entry.Key] === key && memo[at + Entry.Stamp] === this.stamp) {
      for (let seat = 0; seat < found.length; seat++) found[seat] = memo[at + Entry.Chances + seat];
      return;
    }
    this.workOut(level);
    memo[at + Entry.Key] = key;
    this.keep(at, found);
  }

  private keep(at: number, chances: Float64Array): void {
    this.memo[at + Entry.Stamp] = this.stamp;
    for (let seat = 0; seat < chances.length; seat++) this.memo[at + Entry.Chances + seat] = chances[seat];
  }
}
