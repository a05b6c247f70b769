// Has expectimax judge the choices of a game. A choice is the whole play of one cast.
import type { Board, Evaluation, Setup, SquareKind } from '../../games/game.js';
import { moveNames } from '../../games/legal-moves.js';
import { createBoard, createEvaluation, gameOf } from '../../games/registry.js';
import { type MistakeKind, mistakeKind, type Play, playOf } from '../../search/mistake-kinds.js';
import { Search } from '../../search/search.js';
import { checkLimits } from '../searcher.js';
import { FORFEIT } from '../tally.js';
import type { Step } from '../transcript.js';

/** Who rates positions: for luck, a review, a replay's page or an analysis. */
export interface JudgeOptions {
  readonly depth: number;
  /** The path of a net to judge with, in place of the game's own. */
  readonly net?: string;
  /** That of the net when a run began. Luck rated by different nets must not be added up. */
  readonly fingerprint?: string;
}

/** A choice that the judge would have made otherwise. */
export interface Mistake {
  readonly kind: MistakeKind;
  readonly played: Play;
  readonly better: Play;
  /** The mover's chance to win after the better play, and how much less it is after the one made. */
  readonly chance: number;
  readonly cost: number;
}

/** One cast of a game. */
export interface Cast {
  /** The number of its first move in the game, from 1. */
  readonly number: number;
  /** The board as the dice fell. It is valid only until the next cast. */
  readonly faced: Board;
  readonly steps: readonly Step[];
  /** The moves made, by their numbers; a forfeit has none. */
  readonly moves: readonly number[];
  /** The seats that had forfeited before it, a bit each. */
  readonly gone: number;
}

function moveNamed(board: Board, name: string): number {
  for (let move = 0; move < board.count; move++) if (board.name(move) === name) return move;
  return 0;
}

/** Plays a game's steps over, cast by cast. */
export function* castsOf(setup: Setup, all: readonly Step[]): Generator<Cast> {
  const [board, faced] = [createBoard(setup), createBoard(setup)];
  if (all.length > 0) board.load(all[0].position);
  for (let next = 0, gone = 0; next < all.length; ) {
    if (board.winner >= 0) board.playOn?.();
    const [first, moves] = [next, [] as number[]];
    let leaving = 0;
    board.setDice(all[first].dice);
    board.copyTo(faced);
    do {
      const { move } = all[next++];
      if (move === FORFEIT) {
        leaving = 1 << board.player;
        board.resign();
      } else {
        moves.push(moveNamed(board, move));
        board.play(moves[moves.length - 1]);
      }
    } while (board.hasDice && next < all.length);
    yield { number: first + 1, faced, steps: all.slice(first, next), moves, gone };
    gone |= leaving;
  }
}

/** A cast is judged if it offered a choice, while the game was still to be won, and its player did not forfeit. */
export function isJudged({ faced, steps, moves }: Cast): boolean {
  return steps.some(({ options }) => options > 1) && !faced.finished && moves.length === steps.length;
}

/** The numbers of a play's moves, from their names with spaces between them. */
export function movesNamed(faced: Board, names: string): number[] {
  const board = faced.clone();
  const moves: number[] = [];
  for (let rest = `${names} `; rest !== '' && board.hasDice; board.play(moves[moves.length - 1])) {
    const fits = moveNames(board).filter((name) => rest.startsWith(`${name} `));
    const [name = ''] = fits.sort((a, b) => b.length - a.length);
    moves.push(moveNamed(board, name));
    rest = rest.slice(name.length + 1);
  }
  return moves;
}

export class Judge {
  /** How many positions it has rated: a measure of its work that is the same on every machine. */
  evaluations = 0;
  private gone = 0;
  private readonly evaluation: Evaluation;
  private readonly search: Search;
  private readonly squares: readonly SquareKind[];
  private readonly reached: Board;

  /** Throws an `InputError` if the game has no evaluation. */
  constructor(
    setup: Setup,
    readonly options: JudgeOptions,
  ) {
    this.evaluation = createEvaluation(setup, options.net);
    this.reached = createBoard(setup);
    this.search = new Search(this.reached, this.evaluate, checkLimits({ depth: options.depth }));
    this.squares = gameOf(setup).squareKinds?.(setup) ?? [];
  }

  /** The evaluation knows nothing of forfeits, so the chances of those who have left go to the others. */
  private readonly evaluate: Evaluation = (board, chances) => {
    this.evaluations++;
    this.evaluation(board, chances);
    if (this.gone === 0) return;
    const left = chances.map((chance, seat) => ((this.gone >> seat) & 1 ? 0 : chance));
    const total = left.reduce((sum, chance) => sum + chance);
    chances.set(left.map((chance) => chance / total));
  };

  /** Each seat's chance where a cast is due, looking `depth` casts ahead. */
  chances(board: Board, gone: number, depth = 0): Float64Array {
    const chances = new Float64Array(board.players);
    this.gone = gone;
    this.search.rate(board, depth, chances);
    return chances;
  }

  /** The board after the judge's play of any dice in hand, valid until its next search. */
  playedOut(board: Board): Board {
    return board.hasDice ? this.search.choose(board).board : board;
  }

  mistakeIn(cast: Cast): Mistake | undefined {
    if (!isJudged(cast)) return undefined;
    const { faced, moves, gone } = cast;
    const { reached } = this;
    faced.copyTo(reached);
    for (const move of moves) reached.play(move);
    // A fault cut the cast short.
    if (reached.hasDice) return undefined;
    this.gone = gone;
    const best = this.search.choose(faced);
    if (best.board.key() === reached.key()) return undefined;
    const better = playOf(faced, best.moves());
    const chanceOn = (board: Board): number => this.chances(board, gone, this.options.depth - 1)[faced.player];
    const chance = chanceOn(better.after);
    const cost = chance - chanceOn(reached);
    if (cost <= 0) return undefined;
    const played = playOf(faced, moves);
    return { kind: mistakeKind(faced, played, better, this.squares), played, better, chance, cost };
  }
}
