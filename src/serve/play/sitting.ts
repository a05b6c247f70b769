// One game with people at the table, which goes on a cast or a move at a time, and can go back.
import type { Board } from '../../games/game.js';
import { WaitingGame } from '../../play/flight/waiting-game.js';
import type { Judge, JudgeOptions } from '../../play/judge/judge.js';
import { isPerson } from '../../play/matchup.js';
import type { Table } from '../../play/table.js';
import { MoveRecorder, type Step, type Transcript } from '../../play/transcript.js';
import type { Frame } from '../../report/html/replay/data.js';
import { framesOf } from '../../report/html/replay/frames.js';
import { judgeIfAny } from '../../report/html/replay/page.js';

export interface Thrown {
  /** The board before the cast, and how many moves had been made. */
  readonly before: Board;
  readonly moves: number;
  readonly fall: number;
  readonly wasSet: boolean;
}

export class Sitting {
  readonly casts: Thrown[] = [];
  /** A frame for each move, as a replay has. */
  readonly frames: Frame[] = [];
  readonly judge: Judge | undefined;
  isOver = false;
  /** The fall that the next cast is to have, whoever's it is. */
  setFall: number | undefined;
  private readonly game: WaitingGame;
  private readonly recorder = new MoveRecorder();
  private readonly steps: Step[] = [];
  /** Each brings the game back to before a person's choice or a cast that was set. */
  private readonly undoes: (() => void)[] = [];

  constructor(
    readonly table: Table,
    number: number,
    readonly judgeOptions: JudgeOptions,
  ) {
    this.judge = judgeIfAny(table.matchup, judgeOptions);
    this.game = new WaitingGame(table);
    table.watcher = {
      beforeCast: (board, fall) =>
        this.casts.push({ before: board.clone(), moves: this.steps.length, fall, wasSet: this.setFall !== undefined }),
      beforeMove: (board, move) => this.recorder.beforeMove(board, move),
    };
    this.game.begin(number - 1, 0);
  }

  /** The seats that people have. */
  get people(): number[] {
    return this.table.matchup.entrants.flatMap(({ source }, seat) => (isPerson(source) ? [seat] : []));
  }

  get waitsFor(): 'cast' | 'choice' | 'step' | 'nothing' {
    const { board } = this.table;
    if (this.isOver) return 'nothing';
    if (!this.people.includes(board.player)) return 'step';
    return !board.hasDice ? 'cast' : board.count > 1 ? 'choice' : 'step';
  }

  get canUndo(): boolean {
    return this.undoes.length > 0;
  }

  /** Makes the cast that is due, or else a move that is no person's choice. */
  step(): void {
    if (this.table.board.hasDice) {
      if (this.game.moveOn()) this.noteMove();
      return;
    }
    if (this.setFall !== undefined) this.mark();
    this.game.cast(this.setFall);
    this.setFall = undefined;
  }

  choose(move: number): void {
    this.mark();
    this.game.answer(move);
    this.noteMove();
  }

  undo(): void {
    this.undoes.pop()?.();
  }

  transcript(): Transcript {
    return { ...this.recorder.finish(this.table), moves: this.steps, casts: this.casts.length };
  }

  private mark(): void {
    const [goBack, casts, moves] = [this.game.mark(), this.casts.length, this.steps.length];
    this.undoes.push(() => {
      goBack();
      this.casts.length = casts;
      this.steps.length = this.frames.length = moves;
      this.isOver = false;
    });
  }

  private noteMove(): void {
    const { table, steps } = this;
    const { moves, ...game } = this.recorder.finish(table);
    steps.push(...moves);
    const cast = steps.slice(this.casts[this.casts.length - 1].moves);
    this.frames.push(...framesOf(table.matchup.setup, { ...game, moves: cast }).slice(-1));
    this.isOver = !table.board.hasDice && this.game.ends();
  }
}
