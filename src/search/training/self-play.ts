// Plays games with a fixed net and turns each position into a sample with a TD(λ) target.
import type { Stream } from '../../base/stream.js';
import type { Board, Evaluation, Setup } from '../../games/game.js';
import { learntEvaluation, shippedEvaluation } from '../../games/model.js';
import { gameOf } from '../../games/registry.js';
import type { Encoder } from '../../net/inputs.js';
import type { Net } from '../../net/net.js';
import type { Node } from '../plays.js';
import { DEPTH_ONE, Search } from '../search.js';
import type { Course } from './course.js';
import type { Samples } from './samples.js';

/** An untrained net can shuffle for ever. */
const MOST_CASTS = 1500;

const SHORTLIST = 10;

function surplusPips(board: Board): number[] {
  const pips = Array.from({ length: board.throws }, (_, fall) => {
    board.start(0);
    board.roll(fall);
    return board.dice().reduce((sum, die) => sum + die);
  });
  const mean = pips.reduce((sum, each) => sum + each) / pips.length;
  return pips.map((each) => each - mean);
}

export class SelfPlay {
  private readonly board: Board;
  private readonly encoder: Encoder<Board>;
  private readonly search: Search;
  /** The evaluation that makes the shortlist, if the course has one. */
  private readonly scout: Search | undefined;
  private readonly evaluation: Evaluation;
  /** For each fall, its pips above the mean. */
  private readonly surplus: number[];
  private readonly chances: Float64Array;
  private readonly drawsFirstMover: boolean;
  // For each cast: the value of the position before it, looking one cast ahead, and of the position after it.
  private readonly ahead: Float64Array;
  private readonly after: Float64Array;
  private readonly explored = new Uint8Array(MOST_CASTS);

  constructor(
    private readonly course: Course,
    setup: Setup,
    private readonly net: Net,
  ) {
    const game = gameOf(setup);
    this.evaluation = learntEvaluation(course.model, setup, net);
    this.board = game.createBoard(setup);
    this.drawsFirstMover = game.drawsFirstMover;
    this.encoder = course.model.createEncoder(setup, net);
    this.search = new Search(this.board, this.evaluation, DEPTH_ONE);
    this.scout =
      course.shortlists && course.grownFrom
        ? new Search(this.board, shippedEvaluation(course.grownFrom, setup), DEPTH_ONE)
        : undefined;
    this.surplus = course.pipWorth ? surplusPips(this.board) : [];
    this.chances = new Float64Array(setup.players);
    this.ahead = new Float64Array(MOST_CASTS * setup.players);
    this.after = new Float64Array(MOST_CASTS * setup.players);
  }

  play(stream: Stream, averages: boolean, samples: Samples): void {
    const { board, search, net, chances, ahead, after } = this;
    const { players } = board;
    const { pipWorth } = this.course;
    const first = samples.count;
    let casts = 0;
    board.start(this.drawsFirstMover ? stream.below(players) : 0);
    for (; board.winner < 0 && casts < MOST_CASTS; casts++) {
      net.length = 0;
      this.encoder.encode(board, net);
      samples.add(net, players, (seat) => this.encoder.output(board, seat));
      const { player } = board;
      if (averages) search.rate(board, 1, chances);
      else if (pipWorth) this.evaluation(board, chances);
      const fall = stream.below(board.throws);
      board.roll(fall);
      const best = this.choose();
      const luck = pipWorth ? pipWorth * this.surplus[fall] * chances[player] : 0;
      const explores = board.count > 1 && stream.fraction() < this.course.exploration;
      for (let seat = 0; seat < players; seat++) {
        ahead[casts * players + seat] = averages
          ? chances[seat]
          : best.chances[seat] - luck * (Number(seat === player) - chances[seat]);
        after[casts * players + seat] = best.chances[seat];
      }
      this.explored[casts] = Number(explores);
      if (explores) while (board.hasDice) board.play(stream.below(Math.max(1, board.count)));
      else best.board.copyTo(board);
    }
    this.setTargets(samples, first, casts);
  }

  private choose(): Node {
    const { board, search, scout } = this;
    if (scout === undefined) return search.choose(board);
    const plays = scout.shortlist(board, SHORTLIST);
    for (const play of plays) search.rate(play.board, 0, play.chances);
    return plays.reduce((best, play) => (play.chances[board.player] > best.chances[board.player] ? play : best));
  }

  /** Works back from the end. What follows a random play says nothing of the best one, so the trace is cut there. */
  private setTargets(samples: Samples, first: number, casts: number): void {
    const { players } = this.board;
    for (let seat = 0; seat < players; seat++) {
      let target = this.after[(casts - 1) * players + seat];
      for (let cast = casts - 1; cast >= 0; cast--) {
        const surprise = this.explored[cast] ? 0 : target - this.after[cast * players + seat];
        target = this.ahead[cast * players + seat] + this.course.lambda * surprise;
        samples.setTarget(first + cast, seat, target);
      }
    }
  }
}
