// Monte Carlo tree search: UCT (Kocsis and Szepesvári, 2006) with chance nodes and random playouts.
import { type Board, defineStrategy, InputError, type Turn } from 'ludolab';

/** A playout that is longer than this is won by nobody, since random play need not end every game. */
const MOST_MOVES = 10_000;

/** Each playout adds a node, so this bounds the memory. */
const MOST_PLAYOUTS = 1_000_000;

/** A position. With dice in hand its children are by move, and with a cast due by the dice that fall. */
class Node {
  visits = 0;
  /** How many of those playouts were won by the seat whose move led here. */
  wins = 0;
  readonly children = new Map<number | string, Node>();

  constructor(readonly mover: number) {}

  child(key: number | string, mover: number): Node {
    const child = this.children.get(key) ?? new Node(mover);
    this.children.set(key, child);
    return child;
  }
}

/** A move not yet tried, at random, or else the one whose win rate could plausibly be highest (UCB1). */
function select(node: Node, count: number, exploration: number, turn: Turn): number {
  if (count < 2) return 0;
  const moves = Array.from({ length: count }, (_, move) => move);
  const untried = moves.filter((move) => !node.children.has(move));
  if (untried.length > 0) return untried[turn.random(untried.length)];
  const bounds = moves.map((move) => {
    const { wins, visits } = node.children.get(move) as Node;
    return wins / visits + exploration * Math.sqrt(Math.log(node.visits) / visits);
  });
  return bounds.indexOf(Math.max(...bounds));
}

/** Plays down the tree, with imagined dice, until a move is new to it. Returns the nodes on the way. */
function descend(root: Node, board: Board, exploration: number, turn: Turn): Node[] {
  const path = [root];
  let node = root;
  do {
    if (!board.hasDice) {
      board.roll(turn.random(board.throws));
      node = node.child(board.dice().join(), -1);
      path.push(node);
    }
    const move = select(node, board.count, exploration, turn);
    node = node.child(move, board.player);
    path.push(node);
    board.play(move);
  } while (node.visits > 0 && board.winner < 0);
  return path;
}

function playOut(board: Board, turn: Turn): void {
  for (let moves = 0; board.winner < 0 && moves < MOST_MOVES; moves++) {
    if (!board.hasDice) board.roll(turn.random(board.throws));
    board.play(board.count > 1 ? turn.random(board.count) : 0);
  }
}

export default defineStrategy({
  name: 'mcts',
  about: 'Monte Carlo tree search with so many random playouts a move; it needs no training',
  params: { playouts: 100, exploration: 0.7 },
  create({ params: { playouts, exploration } }) {
    if (!Number.isInteger(playouts) || playouts < 1 || playouts > MOST_PLAYOUTS) {
      throw new InputError(`The playouts must be a whole number from 1 to 1,000,000, not ${playouts}.`);
    }
    if (!(exploration >= 0)) throw new InputError(`The exploration must be 0 or more, not ${exploration}.`);
    return (turn) => {
      const root = new Node(-1);
      for (let playout = 0; playout < playouts; playout++) {
        const board = turn.scratch();
        const path = descend(root, board, exploration, turn);
        playOut(board, turn);
        for (const node of path) {
          node.visits++;
          if (node.mover === board.winner) node.wins++;
        }
      }
      const [[mostVisited]] = [...root.children].sort(([, a], [, b]) => b.visits - a.visits || b.wins - a.wins);
      return Number(mostVisited);
    };
  },
});
