import type { Board } from '../games/game.js';

/** A position on the way through the dice in hand, with the move that led to it. */
export class Node {
  parent: Node | undefined = undefined;
  move = 0;
  /** Each seat's chance to win, once the search has rated the position. */
  readonly chances: Float64Array;

  constructor(readonly board: Board) {
    this.chances = new Float64Array(board.players);
  }

  /** The moves from the start of the play. */
  moves(): number[] {
    return this.parent === undefined ? [] : [...this.parent.moves(), this.move];
  }
}

/** Twice the most positions that three dice can reach. */
const SLOTS = 1 << 13;

/** Every distinct way to play the dice in hand. Orders of play that reach one position are merged. */
export class Plays {
  /** The first `count` entries are the positions where the dice are used up or the game is over. */
  readonly ends: Node[] = [];
  count = 0;
  private readonly nodes: Node[];
  private used = 0;
  // An open-addressed set of the keys seen, emptied by changing the stamp.
  private readonly keys = new Float64Array(SLOTS);
  private readonly stamps = new Int32Array(SLOTS);
  private stamp = 0;
  /** For each number of dice played, what the board's `keysAfter` gives. */
  private readonly ahead: Float64Array[] = [];

  constructor(template: Board) {
    this.nodes = [new Node(template.clone())];
  }

  /** The board to put a position with dice on, before `find`. */
  get root(): Board {
    return this.nodes[0].board;
  }

  find(): void {
    this.count = 0;
    this.used = 1;
    this.stamp = (this.stamp + 1) & 0xfffffff;
    if (this.stamp === 0) this.stamps.fill(-1);
    this.expand(this.nodes[0], 0);
  }

  private expand(parent: Node, played: number): void {
    const moves = Math.max(1, parent.board.count);
    // The first moves of a play are distinct by the rules.
    const merges = parent.parent !== undefined;
    const keys = merges ? this.keysAfter(parent.board, played) : undefined;
    for (let move = 0; move < moves; move++) {
      if (keys !== undefined && this.seen(keys[move])) continue;
      if (this.used === this.nodes.length) this.nodes.push(new Node(this.root.clone()));
      const node = this.nodes[this.used];
      const { board } = node;
      parent.board.copyTo(board);
      board.play(move);
      if (merges && keys === undefined && this.seen(board.key())) continue;
      this.used++;
      node.parent = parent;
      node.move = move;
      if (board.hasDice) this.expand(node, played + 1);
      else this.ends[this.count++] = node;
    }
  }

  private keysAfter(board: Board, played: number): Float64Array | undefined {
    if (board.keysAfter === undefined) return undefined;
    if (!(this.ahead[played]?.length > board.count)) this.ahead[played] = new Float64Array(board.count + 1);
    board.keysAfter(this.ahead[played]);
    return this.ahead[played];
  }

  private seen(key: number): boolean {
    let slot = key & (SLOTS - 1);
    for (; this.stamps[slot] === this.stamp; slot = (slot + 1) & (SLOTS - 1)) {
      if (this.keys[slot] === key) return true;
    }
    // Four dice can reach more. The rest are then not merged, which costs only time.
    if (this.used > SLOTS / 2) return false;
    this.stamps[slot] = this.stamp;
    this.keys[slot] = key;
    return false;
  }
}
