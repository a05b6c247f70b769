// Every position that a game can reach with a cast due, and where each play of each cast leads.
import type { Board, Setup } from '../../games/game.js';
import { createBoard, gameOf } from '../../games/registry.js';
import { type DistinctFall, distinctFalls } from '../falls.js';
import { checkSolvable, LIMITS, tooLarge } from './limits.js';
import { PositionMap } from './position-map.js';

/** The chance of each move on a board that has a choice. */
export type Policy = (board: Board) => readonly number[];

/** Each position has a number. Finished ones share these two. */
export const enum Finished {
  WonBySeatTwo,
  WonBySeatOne,
  Count,
}

class List<Items extends Int32Array | Float32Array> {
  length = 0;
  items: Items;

  constructor(private readonly Type: new (length: number) => Items) {
    this.items = new Type(16);
  }

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new this.Type(Math.ceil(1.25 * this.length));
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }
}

/** The positions in which each side has gone a certain way. Their plays lead into a few other layers. */
export class Layer {
  /** Twice each position's number, plus the seat to move. */
  readonly positions = new List(Int32Array);
  /** For each position and each cast, twice the numbers that its plays lead to, plus 1 for the cast's last. */
  readonly plays = new List(Int32Array);
  /** For each policy, the chance that it makes each of those plays. */
  readonly chances: List<Float32Array>[];

  constructor(policies: number) {
    this.chances = Array.from({ length: policies }, () => new List(Float32Array));
  }
}

export interface Graph {
  readonly falls: readonly DistinctFall[];
  /** Nearest the end of the game first. */
  readonly layers: readonly Layer[];
  readonly numbers: PositionMap;
  /** How many positions there are, without the finished ones. */
  readonly size: number;
  /** The number of each starting position. */
  readonly starts: readonly number[];
}

class Explorer {
  readonly falls: DistinctFall[];
  readonly numbers = new PositionMap();
  readonly layers = new Map<number, Layer>();
  size = 0;
  plays = 0;
  /** Found, in order of number, and not yet expanded. */
  waiting: string[] = [];
  private readonly position: Board;
  /** For each number of dice played: the board, and each policy's chance of having played so. */
  private readonly boards: Board[];
  private readonly reach: number[][];

  constructor(
    setup: Setup,
    private readonly policies: readonly Policy[],
  ) {
    this.position = createBoard(setup);
    this.falls = distinctFalls(this.position);
    this.boards = [this.position.clone()];
    this.reach = [policies.map(() => 1)];
  }

  numberOf(board: Board): number {
    if (board.winner >= 0) return board.winner === 0 ? Finished.WonBySeatOne : Finished.WonBySeatTwo;
    const key = board.key();
    const known = this.numbers.get(key);
    if (known >= 0) return known;
    this.numbers.add(key, Finished.Count + this.size);
    this.waiting.push(board.position());
    return Finished.Count + this.size++;
  }

  expand(text: string, number: number): void {
    const { position } = this;
    position.load(text);
    const first = position.progress(0);
    // In order of both sides' progress together, and then of the first's.
    const progress = (first + position.progress(1)) * 2 ** 15 + first;
    const layer = this.layers.get(progress) ?? new Layer(this.policies.length);
    this.layers.set(progress, layer);
    layer.positions.push(2 * number + position.player);
    for (const { fall } of this.falls) {
      position.copyTo(this.boards[0]);
      this.boards[0].roll(fall);
      this.addPlays(layer, 0);
      layer.plays.items[layer.plays.length - 1] |= 1;
    }
  }

  /** Adds every way to finish the dice in hand, but for those that no policy takes. */
  private addPlays(layer: Layer, played: number): void {
    const { boards, reach, policies } = this;
    if (played + 1 === boards.length) {
      boards.push(boards[0].clone());
      reach.push([...reach[0]]);
    }
    const board = boards[played];
    const chances = reach[played + 1];
    const choices = board.count > 1 ? policies.map((policy) => policy(board)) : undefined;
    const last = Math.max(0, board.count - 1);
    for (let move = 0; move <= last; move++) {
      let taken = policies.length === 0;
      for (let policy = 0; policy < policies.length; policy++) {
        chances[policy] = reach[played][policy] * (choices?.[policy][move] ?? 1);
        taken ||= chances[policy] > 0;
      }
      if (!taken) continue;
      // The last move needs no copy.
      const next = move === last ? board : boards[played + 1];
      if (next !== board) board.copyTo(next);
      next.play(move);
      if (next.hasDice) {
        if (next === board) board.copyTo(boards[played + 1]);
        this.addPlays(layer, played + 1);
        continue;
      }
      this.plays++;
      layer.plays.push(2 * this.numberOf(next));
      for (let policy = 0; policy < policies.length; policy++) layer.chances[policy].push(chances[policy]);
    }
  }
}

/** Numbers the positions layer by layer, so that a sweep finds most of what it reads in the processor's cache. */
function renumber(layers: readonly Layer[], size: number): Int32Array {
  const renumbered = new Int32Array(Finished.Count + size);
  renumbered[Finished.WonBySeatOne] = Finished.WonBySeatOne;
  let next: number = Finished.Count;
  for (const { positions } of layers) {
    for (let at = 0; at < positions.length; at++) renumbered[positions.items[at] >> 1] = next++;
  }
  for (const { items, length } of layers.flatMap(({ positions, plays }) => [positions, plays])) {
    for (let at = 0; at < length; at++) items[at] = (renumbered[items[at] >> 1] << 1) | (items[at] & 1);
  }
  return renumbered;
}

/** The opening position, once for each seat that may start. */
export function openings(setup: Setup): string[] {
  const board = createBoard(setup);
  return (gameOf(setup).drawsFirstMover ? [0, 1] : [0]).map((first) => {
    board.start(first);
    return board.position();
  });
}

/** Goes breadth first from `starts`. With policies it follows only the moves that one of them makes. */
export function explore(
  setup: Setup,
  starts: readonly string[],
  policies: readonly Policy[],
  onProgress?: (positions: number) => void,
): Graph {
  checkSolvable(setup, starts);
  const explorer = new Explorer(setup, policies);
  const board = createBoard(setup);
  const numbers = starts.map((start) => {
    board.load(start);
    return explorer.numberOf(board);
  });
  let number: number = Finished.Count;
  while (explorer.waiting.length > 0) {
    for (const text of explorer.waiting.splice(0)) {
      explorer.expand(text, number++);
      onProgress?.(explorer.size);
      if (explorer.size > LIMITS.positions) throw tooLarge(setup, 'positions');
      if (explorer.plays > LIMITS.plays) throw tooLarge(setup, 'plays');
    }
  }
  const layers = [...explorer.layers].sort(([a], [b]) => b - a).map(([, layer]) => layer);
  const renumbered = renumber(layers, explorer.size);
  explorer.numbers.translate(renumbered);
  return {
    falls: explorer.falls,
    numbers: explorer.numbers,
    size: explorer.size,
    layers,
    starts: numbers.map((start) => renumbered[start]),
  };
}
