// Plays games with a fixed net and turns each position into a sample with a TD(λ) target.
import type { Stream } from '../../base/stream.js';
import type { Board, Evaluation, Setup } from '../../games/game.js';
import { learntEvaluation } from '../../games/model.js';
import { gameOf } from '../../games/registry.js';
import type { Encoder } from '../../net/inputs.js';
import type { Net } from '../../net/net.js';
import { DEPTH_ONE, Search } from '../search.js';
import type { Course } from './course.js';
import type { Samples } from './samples.js';

/** An untrained net can shuffle for ever. */
const MOST_CASTS = 1500;

export class SelfPlay {
  private readonly board: Board;
  private readonly encoder: Encoder<Board>;
  private readonly search: Search;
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
    const evaluation: Evaluation = learntEvaluation(course.model, setup, net);
    this.board = game.createBoard(setup);
    this.drawsFirstMover = game.drawsFirstMover;
    this.encoder = course.model.createEncoder(setup);
    this.search = new Search(this.board, evaluation, DEPTH_ONE);
    this.chances = new Float64Array(setup.players);
    this.ahead = new Float64Array(MOST_CASTS * setup.players);
    this.after = new Float64Array(MOST_CASTS * setup.players);
  }

  play(stream: Stream, averages: boolean, samples: Samples): void {
    const { board, search, net, chances, ahead, after } = this;
    const { players } = board;
    const first = samples.count;
    let casts = 0;
    board.start(this.drawsFirstMover ? stream.below(players) : 0);
    for (; board.winner < 0 && casts < MOST_CASTS; casts++) {
      net.length = 0;
      this.encoder.encode(board, net);
      samples.add(net, players, (seat) => this.encoder.output(board, seat));
      if (averages) search.rate(board, 1, chances);
      board.roll(stream.below(board.throws));
      const best = search.choose(board);
      const explores = board.count > 1 && stream.fraction() < this.course.exploration;
      for (let seat = 0; seat < players; seat++) {
        ahead[casts * players + seat] = averages ? chances[seat] : best.chances[seat];
        after[casts * players + seat] = best.chances[seat];
      }
      this.explored[casts] = Number(explores);
      if (explores) while (board.hasDice) board.play(stream.below(Math.max(1, board.count)));
      else best.board.copyTo(board);
    }
    this.setTargets(samples, first, casts);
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
