// The games of Python's environments, played on one thread for as long as the pipe stays open.
import { keyOf } from '../base/key.js';
import { Ended, Observer } from '../play/flight/observation.js';
import { WaitingGame } from '../play/flight/waiting-game.js';
import type { Matchup } from '../play/matchup.js';
import type { Table } from '../play/table.js';
import { boardLines } from '../report/terminal/board.js';
import type { Bench } from '../run/threads/tasks.js';
import { Message, PipeClosed, receive, send, sendJson, sharedPipe } from '../strategy/pipe.js';

/** One environment. Of `count`, it plays every so many deals, each in all its rotations. */
class Environment {
  private readonly game: WaitingGame;
  private episodes = 0;
  private seat = 0;
  private isOver = false;

  constructor(
    private readonly table: Table,
    private readonly index: number,
    private readonly count: number,
  ) {
    this.game = new WaitingGame(table);
  }

  /** With a seed it starts from its first game again. */
  begin(seed?: string): void {
    const { table } = this;
    const before = table.number;
    if (seed !== undefined) [table.key, this.episodes] = [keyOf(seed, table.matchup.key), 0];
    const round = Math.floor(this.episodes / table.gamesPerDeal);
    this.game.begin(round * this.count + this.index, this.episodes++ % table.gamesPerDeal);
    // Strategies tell one game from the next by its number.
    if (table.number === before) table.number += 2 ** 30;
    this.seat = table.seating.indexOf(0);
    this.isOver = !this.game.advance();
  }

  /** A game in which the learner had no choice at all still takes one step, so that its reward is not lost. */
  step(action: number): Ended {
    if (!this.isOver) {
      this.game.answer(action);
      this.isOver = !this.game.advance();
    }
    const { winner } = this.table;
    if (!this.isOver) return Ended.No;
    return winner < 0 ? Ended.Unfinished : winner === this.seat ? Ended.Won : Ended.Lost;
  }

  showTo(observer: Observer, ended?: Ended): void {
    observer.add(this.table, this.seat, this.isOver, ended);
  }

  text(): string {
    const { board, matchup } = this.table;
    const moves = Array.from({ length: this.isOver ? 0 : board.count }, (_, move) => `${move}: ${board.name(move)}`);
    const choice = this.isOver ? 'The game is over.' : `Dice: ${board.dice()}   Actions: ${moves.join(', ')}`;
    const lines = [
      ...boardLines(matchup.setup, board),
      `Position: ${board.position()}   Learner: seat ${this.seat + 1}`,
      choice,
    ];
    return lines.join('\n');
  }
}

export interface Served {
  readonly matchup: Matchup;
  readonly count: number;
  /** Whether a game that ends is followed at once by the next. */
  readonly autoreset: boolean;
}

/** A step is answered by the rows of the games that it ended and restarted, and then by a row for each environment. */
export default async function serve({ matchup, count, autoreset }: Served, bench: Bench): Promise<void> {
  const tables = await bench.tables.tablesInFlight(matchup, count, bench.heartbeat);
  const all = tables.map((table, index) => new Environment(table, index, count));
  const observer = new Observer(matchup.setup, 2 * count, sharedPipe('learner').maxMoves);
  const endings = new Int32Array(count);

  function step(actions: Int32Array): void {
    for (let at = 0; at < count; at++) {
      endings[at] = all[at].step(actions[at]);
      if (endings[at] === Ended.No || !autoreset) continue;
      all[at].showTo(observer);
      all[at].begin();
    }
  }

  function answer(asked: Int32Array | { render?: true; seed?: string }): void {
    if ('render' in asked) {
      sendJson(all.map((environment) => environment.text()));
      return;
    }
    endings.fill(Ended.No);
    if (asked instanceof Int32Array) step(asked);
    else for (const environment of all) environment.begin(asked.seed);
    for (let at = 0; at < count; at++) all[at].showTo(observer, endings[at]);
    send(Message.Rows, observer.take());
  }

  try {
    sendJson({ layout: observer.layout });
    bench.play(() => {
      for (;;) answer(receive());
    });
  } catch (error) {
    if (!(error instanceof PipeClosed)) throw error;
  }
}
